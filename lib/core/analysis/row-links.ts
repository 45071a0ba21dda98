import { type EngineAnswer, quoteName } from "./engine";
import { isAggregate, listGroupings, type Trace, traceGroup, traceRow } from "./group-links";
import type { QueryPlan } from "./plan";
import type { RowsLink } from "./result";
import type { SyntaxNode } from "./sql-names";
import { type FromItem, readScope, type SelectScope, type Subquery } from "./sql-scope";

// The way back from each row of a caller's own SQL to the rows behind it. The SQL is run again with further columns,
// which carry out of each query inside it the values by which those rows are found.

export interface RowLinks {
  /** The caller's SQL with those columns. */
  sql: string;
  /** The links of each row of an answer whose `aside` is what `sql` gave. */
  read(answer: EngineAnswer): RowsLink[][];
}

/** One source of a SELECT, and the places in its list that the source gives values to. */
interface Part {
  items: number[];
  trace?: Trace;
}

const ADDED = "_rows_behind_";
/** Where rows tie at a LIMIT, the second run may choose others, so it gives this many more. */
const ROWS_PAST_LIMIT = 200;

function listParts(scope: SelectScope, traceInner: (source: FromItem) => Trace | undefined): Part[] {
  const { select, sources, listUses } = scope;
  const groupings = listGroupings(scope);
  const list = select.select_list ?? [];
  const isGrouped = groupings.length > 0 || isAggregate(list);
  // Lines and documents come before the cards that they are joined to.
  const ordered = sources.toSorted((one, other) => Number(!!one.table?.key) - Number(!!other.table?.key));
  return ordered.map((source) => ({
    items: list.flatMap((item, at) =>
      (!isGrouped || isAggregate(item)) && listUses(item).some((use) => use.source === source) ? at : [],
    ),
    trace: isGrouped ? traceGroup(scope, source) : source.query ? traceInner(source) : traceRow(source),
  }));
}

/** Those that give a value, or all where none does, as with `count(*)`. */
function pickGiving<T extends Part>(parts: T[]): T[] {
  return parts.some(({ items }) => items.length > 0) ? parts.filter(({ items }) => items.length > 0) : parts;
}

/** Nothing, unless each of them is known. */
function flatten(lists: (RowsLink[] | undefined)[]): RowsLink[] | undefined {
  return lists.every((links) => links !== undefined) ? lists.flat() : undefined;
}

export function planRowLinks(sql: string, root: SyntaxNode, { tables }: QueryPlan): RowLinks | undefined {
  const textBefore = (location?: number): string => Buffer.from(sql).subarray(0, location).toString();
  const additions: { at: number; text: string }[] = [];

  /** Adds a column to a query, with the values of each of its parts. */
  function addColumn(query: Subquery): { name: string; parts: Part[] } | undefined {
    const scope = readScope(query, tables);
    const { group_sets = [], modifiers = [] } = query.select;
    const at = textBefore(scope?.sources[0]?.node.query_location).search(/,?\s+FROM[\s(]*$/i);
    if (!scope || at < 0 || group_sets.length > 1 || modifiers.some(({ type }) => type === "DISTINCT_MODIFIER"))
      return undefined;
    // A query in its list that looks up other rows for each row.
    if (scope.listUses(query.select.select_list).some(({ column }) => !column)) return undefined;
    const parts = listParts(scope, traceInner);
    const name = ADDED + additions.length;
    additions.push({ at, text: `\n, json_array(${parts.map(({ trace }) => trace?.sql ?? "NULL")}) AS ${name}` });
    return { name, parts };
  }

  function traceInner({ query, alias }: FromItem): Trace | undefined {
    const { name, parts } = (query && addColumn(query)) ?? {};
    if (!parts) return undefined;
    return {
      sql: alias ? `${quoteName(alias)}.${name}` : `${name}`,
      read: (values) =>
        values === null
          ? []
          : flatten(pickGiving(parts).map((part) => part.trace?.read((values as unknown[])[parts.indexOf(part)]))),
    };
  }

  const { parts = [] } = addColumn({ select: root, ctes: new Map() }) ?? {};
  if (!parts.some(({ trace }) => trace)) return undefined;
  const {
    literal,
    query_location = 0,
    query_location_length = 0,
  } = root.modifiers?.find(({ limit }) => limit)?.limit ?? {};
  if (literal)
    additions.push({ at: textBefore(query_location + query_location_length).length, text: ` + ${ROWS_PAST_LIMIT}` });
  const hasStar = root.select_list?.some((item) => item.class === "STAR");

  return {
    sql: additions
      .toSorted((one, other) => other.at - one.at)
      .reduce((text, addition) => text.slice(0, addition.at) + addition.text + text.slice(addition.at), sql),
    read({ columns, rows, aside }) {
      const isFigure = (at: number): boolean => hasStar || columns[at]?.type === "number";
      const giving = pickGiving(parts.map((part, at) => ({ ...part, at, items: part.items.filter(isFigure) })));
      function toLinks(values: unknown[]): RowsLink[] {
        const lists = giving.map((part) => {
          const own = giving.length > 1 && !hasStar ? part.items.flatMap((at) => columns[at]?.name ?? []) : [];
          return part.trace?.read(values[part.at])?.map((link) => (own.length > 0 ? { ...link, columns: own } : link));
        });
        const links = flatten(lists) ?? [];
        // A form opens with one set of rows, so two in the same form must each have columns of their own.
        const places = new Set(links.map(({ form, columns }) => `${form} ${columns?.[0]}`));
        return places.size === links.length ? links : [];
      }
      // Rows that tie may come in another order, and two that read alike cannot be told apart.
      const known = new Map<string, RowsLink[]>();
      for (const row of aside?.rows ?? []) {
        const id = JSON.stringify(row.filter((_, at) => !aside?.names[at]?.startsWith(ADDED)));
        known.set(id, known.has(id) ? [] : toLinks(JSON.parse(`${row.at(-1)}`)));
      }
      return rows.map((row) => known.get(JSON.stringify(row)) ?? []);
    },
  };
}
