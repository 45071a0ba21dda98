import type { EntityType } from "@/lib/core/catalog/schema";
import type { StoredRow } from "@/lib/simulator/server/model/company";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { gatewayError, odataError, serverFault } from "@/lib/simulator/server/model/reply";
import { childTable, type StoredRows } from "@/lib/simulator/server/model/table";
import {
  BLANK_DATE,
  type Comparable,
  comparableIn,
  comparer,
  type Domain,
  getColumn,
  getDomain,
  isStoredReversed,
  reverseLatin,
  toComparable,
} from "./compare";
import { type Expression, type FilterOperator, listParts } from "./parse-filter";

export type Predicate = (row: StoredRow) => boolean;

/** A condition has the values 1 and 0. */
interface Term {
  domain: Domain | "boolean" | "null";
  of(row: StoredRow): Comparable;
  isReversed?: boolean;
}

const EDM = { text: "Edm.String", number: "Edm.Decimal", date: "Edm.DateTimeOffset", boolean: "Edm.Boolean", null: "" };

const HOLDS: Record<FilterOperator, (order: number) => boolean> = {
  eq: (order) => order === 0,
  ne: (order) => order !== 0,
  gt: (order) => order > 0,
  ge: (order) => order >= 0,
  lt: (order) => order < 0,
  le: (order) => order <= 0,
};

const TEXT_FUNCTIONS = new Map<string, (text: string, part: string) => string | boolean>([
  ["contains", (text, part) => text.includes(part)],
  ["startswith", (text, part) => text.startsWith(part)],
  ["endswith", (text, part) => text.endsWith(part)],
  ["tolower", (text) => text.toLowerCase()],
  ["toupper", (text) => text.toUpperCase()],
]);

const OTHER_FUNCTIONS = new Set(
  "year month day hour minute second date time now length indexof substring trim concat round floor ceiling".split(" "),
);

/** Whether the server answers as if this filter had not been sent. */
export function isDropped(filter: Expression, type: EntityType, quirks: Quirks): boolean {
  return listParts(filter).some((part) => {
    if (part.kind === "call") return quirks.otherFunctionsIgnored && OTHER_FUNCTIONS.has(part.name);
    if (part.kind !== "column") return false;
    return quirks.unknownFilterColumnIgnored && !type.columns.some(({ name }) => name === part.name);
  });
}

export function compilePredicate(filter: Expression, table: StoredRows, quirks: Quirks): Predicate {
  const { domain, of } = compileTerm(filter, table, quirks);
  if (domain !== "boolean") throw odataError(400, "The $filter expression must evaluate to a single boolean value.");
  return (row) => of(row) === 1;
}

function condition(holds: Predicate): Term {
  return { domain: "boolean", of: (row) => (holds(row) ? 1 : 0) };
}

function compileTerm(expression: Expression, table: StoredRows, quirks: Quirks): Term {
  const term = (inner: Expression): Term => compileTerm(inner, table, quirks);
  const predicate = (inner: Expression): Predicate => compilePredicate(inner, table, quirks);
  switch (expression.kind) {
    case "null":
      if (quirks.nullComparisonFails) throw serverFault();
      return { domain: "null", of: () => BLANK_DATE };
    case "boolean":
      return condition(() => expression.value === "true");
    case "text":
    case "number":
    case "date": {
      const value = toComparable(expression.kind, expression.value, quirks);
      return { domain: expression.kind, of: () => value };
    }
    case "column": {
      const column = getColumn(table.type, expression.name);
      const isReversed = isStoredReversed(table.type, column, quirks);
      return { domain: getDomain(column), of: (row) => comparableIn(row.values, column), isReversed };
    }
    case "call":
      return compileCall(expression.name, () => expression.terms.map(term), quirks);
    case "compare":
      return condition(comparison(expression.operator, term(expression.terms[0]), term(expression.terms[1]), quirks));
    case "in": {
      if (quirks.inOperator === "forbidden") throw gatewayError(403, "Forbidden");
      if (quirks.inOperator === "notImplemented") throw odataError(501, '"in" operator is not supported');
      const [left, ...choices] = expression.terms;
      return term({ kind: "or", terms: choices.map((to) => ({ kind: "compare", operator: "eq", terms: [left, to] })) });
    }
    case "lambda": {
      if (quirks.lambdasRefused) throw odataError(501, `"${expression.name}" operator is not supported`);
      return condition((row) => {
        const children = childTable(table, row, expression.property);
        const holds = expression.condition ? compilePredicate(expression.condition, children, quirks) : () => true;
        return expression.name === "any" ? children.rows.some(holds) : children.rows.every(holds);
      });
    }
    case "not": {
      const holds = predicate(expression.terms[0]);
      return condition((row) => !holds(row));
    }
    case "and":
    case "or": {
      const parts = expression.terms.map(predicate);
      const list = expression.kind === "or" && findTextList(expression.terms, quirks);
      if (list) {
        const { of } = term(list.column);
        return condition((row) => list.values.has(of(row)));
      }
      const method = expression.kind === "and" ? "every" : "some";
      return condition((row) => parts[method]((holds) => holds(row)));
    }
  }
}

/** A chain of `eq` on one column, which can then be read once for each of a million rows, and not once for each value. */
function findTextList(
  terms: Expression[],
  quirks: Quirks,
): { column: Expression; values: Set<Comparable> } | undefined {
  const pairs = terms.flatMap((term) => {
    if (term.kind !== "compare" || term.operator !== "eq") return [];
    const [column, text] = term.terms;
    return column.kind === "column" && text.kind === "text" ? [{ column, value: text.value }] : [];
  });
  const column = pairs[0]?.column;
  const isList = pairs.length === terms.length && pairs.every((pair) => pair.column.name === column?.name);
  if (!column || !isList || quirks.equalsIgnoresCase || quirks.wildcardEquals) return undefined;
  return { column, values: new Set(pairs.map(({ value }) => value)) };
}

function compileCall(name: string, terms: () => Term[], quirks: Quirks): Term {
  const apply = TEXT_FUNCTIONS.get(name);
  if (!apply && !OTHER_FUNCTIONS.has(name)) throw odataError(400, `An unknown function with name '${name}' was found.`);
  if (!apply || quirks.textFunctionsRefused) throw odataError(501, `Function "${name}" is not supported`);
  const given = terms();
  const [text, part] = given;
  if (!text || given.length !== apply.length || given.some(({ domain }) => domain !== "text")) {
    throw odataError(
      400,
      `No function signature for the function with name '${name}' matches the specified arguments.`,
    );
  }
  if (!part) return { domain: "text", of: (row) => String(apply(String(text.of(row)), "")) };
  return condition((row) => apply(String(text.of(row)), String(part.of(row))) === true);
}

function comparison(operator: FilterOperator, first: Term, second: Term, quirks: Quirks): Predicate {
  const [left, right] = [blankFor(first, second), blankFor(second, first)];
  if (left.domain !== right.domain) {
    const types = `'${EDM[left.domain]}' and '${EDM[right.domain]}'`;
    throw odataError(400, `A binary operator with incompatible types was detected. Found operand types ${types}.`);
  }
  const isEquality = operator === "eq" || operator === "ne";
  if (isEquality && left.domain === "text") {
    return (row) => sameText(String(left.of(row)), String(right.of(row)), quirks) === (operator === "eq");
  }
  const compare = comparer(quirks);
  if (left.isReversed || right.isReversed)
    return (row) => HOLDS[operator](compare(reverseLatin(left.of(row)), reverseLatin(right.of(row))));
  return (row) => {
    const [a, b] = [left.of(row), right.of(row)];
    return (isEquality || (a !== BLANK_DATE && b !== BLANK_DATE)) && HOLDS[operator](compare(a, b));
  };
}

/** Null stands for the blank of whatever it is compared with. No number is blank. */
function blankFor(term: Term, { domain }: Term): Term {
  return term.domain === "null" ? { domain, of: () => (domain === "text" ? "" : BLANK_DATE) } : term;
}

function sameText(text: string, wanted: string, quirks: Quirks): boolean {
  const [a, b] = quirks.equalsIgnoresCase ? [text.toUpperCase(), wanted.toUpperCase()] : [text, wanted];
  if (!quirks.wildcardEquals || !b.includes("*")) return a === b;
  const [start = "", ...pieces] = b.split("*");
  const end = pieces.pop() ?? "";
  let position = start.length;
  for (const piece of pieces) {
    const found = a.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return a.startsWith(start) && a.endsWith(end) && position <= a.length - end.length;
}
