import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { type Comparable, toComparable } from "./compare";
import type { KeyIndex } from "./key-index";
import type { Expression, FilterOperator } from "./parse-filter";

export interface Bound {
  name: string;
  operator: FilterOperator;
  value: Comparable;
}

const MAX_ALTERNATIVES = 256;

/** The stretch of the index outside which no row can pass the filter. */
export function keySpan(filter: Expression, key: string[], index: KeyIndex, quirks: Quirks): [number, number] {
  let [start, end] = [index.entries.length, 0];
  for (const bounds of listAlternatives(filter, key, quirks)) {
    const low = edge(bounds, key, "gt", "ge");
    const high = edge(bounds, key, "lt", "le");
    start = Math.min(start, index.countBelow(low.prefix, low.strict));
    end = Math.max(end, index.countBelow(high.prefix, !high.strict));
  }
  return [start, Math.max(start, end)];
}

/** Bounds on these columns. A row that passes the filter keeps all those of at least one alternative. */
export function listAlternatives(filter: Expression, names: string[], quirks: Quirks): Bound[][] {
  if (filter.kind === "or") return filter.terms.flatMap((term) => listAlternatives(term, names, quirks));
  if (filter.kind === "and") {
    return filter.terms
      .map((term) => listAlternatives(term, names, quirks))
      .reduce((all, next) =>
        all.length * next.length > MAX_ALTERNATIVES ? all : all.flatMap((a) => next.map((b) => [...a, ...b])),
      );
  }
  if (filter.kind !== "compare") return [[]];
  const { operator } = filter;
  const [column, literal] = filter.terms;
  if (column.kind !== "column" || !names.includes(column.name)) return [[]];
  if (literal.kind !== "text" && literal.kind !== "number" && literal.kind !== "date") return [[]];
  const isLoose = quirks.equalsIgnoresCase || (quirks.wildcardEquals && literal.value.includes("*"));
  if (operator === "eq" && literal.kind === "text" && isLoose) return [[]];
  return [[{ name: column.name, operator, value: toComparable(literal.kind, literal.value, quirks) }]];
}

/** `a ge x and b gt y` puts the key above (x, y). */
function edge(
  bounds: Bound[],
  key: string[],
  strict: FilterOperator,
  loose: FilterOperator,
): { prefix: Comparable[]; strict: boolean } {
  const prefix: Comparable[] = [];
  for (const name of key) {
    const own = bounds.filter((bound) => bound.name === name);
    const [bound] = ["eq", strict, loose].flatMap((wanted) => own.filter(({ operator }) => operator === wanted));
    if (!bound) break;
    prefix.push(bound.value);
    if (bound.operator === strict) return { prefix, strict: true };
  }
  return { prefix, strict: false };
}
