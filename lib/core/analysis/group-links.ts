import type { Condition } from "@/lib/core/records/query";
import { MAX_VALUES } from "@/lib/core/records/query-schema";
import { quoteName } from "./engine";
import type { PlannedTable } from "./plan";
import type { Cell, RowsLink } from "./result";
import { listNodes, type SyntaxNode } from "./sql-names";
import { type FromItem, findColumn, findColumnName, type SelectScope, type Use } from "./sql-scope";

// Which of a table's rows are in a group. That is known where each condition and each grouping depends on a single
// column of the table, itself or through the tables that are joined by it: the group is then exactly the rows that have
// its values in those columns. The engine is asked for those values, so no expression has to be understood.

export interface Trace {
  /** Gives, as JSON, the values by which the rows are found. */
  sql: string;
  /** Gives nothing where they do not tell the rows exactly. */
  read(values: unknown): RowsLink[] | undefined;
}

/** Columns that one expression looks at together. */
interface Tie {
  uses: Use[];
  isRange?: boolean;
}

type Values = [low: Cell, high: Cell, all: Cell[] | null, hasBlanks: boolean];

const AGGREGATE =
  /^(sum|count(_star|_if)?|avg|min|max|median|any_value|first|last|arg_m(in|ax)|string_agg|bool_(or|and))$/;
const RANGE_TEST = /^COMPARE_(EQUAL|BETWEEN|(LESS|GREATER)THAN(OREQUALTO)?)$/;
const RISING = /^(year|date_trunc .+|date_part year|strftime %Y(\W?%m(\W?%d)?)?)$/i;
const DAY = /^\d{4}-\d\d-\d\d( [\d:]+)?$/;

export function isAggregate(tree: unknown): boolean {
  if (typeof tree !== "object" || tree === null) return false;
  const { subquery, ...node } = tree as SyntaxNode;
  return (
    (node.class === "FUNCTION" && AGGREGATE.test(`${node.function_name}`)) || Object.values(node).some(isAggregate)
  );
}

/** Whether the values of its column that give one result follow each other, as the days of a month do. */
function keepsRange(expression: SyntaxNode, isCondition: boolean): boolean {
  const onPath = listNodes(expression).filter((node) => node.class && listNodes(node).some(findColumnName));
  const steps = onPath.filter((node) => !findColumnName(node));
  return steps.every((node) => {
    const texts = (node.arguments ?? []).flatMap(({ expression }) => expression.literal?.text ?? []);
    if (node.function_name) return RISING.test([node.function_name, ...texts].join(" "));
    return (
      node.type_expr?.type_name === "DATE" || (isCondition && node === expression && RANGE_TEST.test(`${node.type}`))
    );
  });
}

function splitConjuncts(node: SyntaxNode | undefined | null): SyntaxNode[] {
  if (!node) return [];
  return node.type === "CONJUNCTION_AND" ? (node.children ?? []).flatMap(splitConjuncts) : [node];
}

export function listGroupings({ select, sources }: SelectScope): SyntaxNode[] {
  const items = select.select_list ?? [];
  if (select.aggregate_handling === "FORCE_AGGREGATES") return items.filter((item) => !isAggregate(item));
  return (select.group_expressions ?? []).map((node) => {
    const name = findColumnName(node);
    const isAlias = name && node.column_names?.length === 1 && findColumn(sources, name).length === 0;
    const named = isAlias ? items.find(({ alias }) => alias?.toLowerCase() === name) : undefined;
    return (node.literal ? items[Number(node.literal.text) - 1] : named) ?? node;
  });
}

/** All that decides whether a row of `subject` is in a group, and in which. */
function listTies(scope: SelectScope, subject: FromItem): Tie[] {
  const toTie = (expression: SyntaxNode, isCondition = true): Tie => {
    const uses = scope.listUses(expression);
    return { uses, isRange: uses.length === 1 && keepsRange(expression, isCondition) };
  };
  const ofJoins = scope.joins.flatMap(({ node, left, right }) => {
    const shared = (node.using_columns ?? []).map((name) => ({
      uses: [left, right].flatMap((side) => {
        const found = findColumn(side, name);
        return found.length > 0 ? found : side.map((source) => ({ source, column: name }));
      }),
    }));
    const ties = [...shared, ...splitConjuncts(node.condition).map((part) => toTie(part))];
    // A row that an outer join keeps anyway lands in another group if any part of the condition fails.
    const onlyFilters = node.join_type === "INNER" || (node.join_type === "LEFT" && right.includes(subject));
    return onlyFilters ? ties : { uses: ties.flatMap(({ uses }) => uses) };
  });
  const conditions = splitConjuncts(scope.select.where_clause).map((part) => toTie(part));
  return [...listGroupings(scope).map((grouping) => toTie(grouping, false)), ...conditions, ...ofJoins];
}

/** The columns that decide a row's group, each with whether a range will do for it. */
function findDeciding(scope: SelectScope, subject: FromItem, table: PlannedTable): Map<string, boolean> | undefined {
  const deciding = new Map((table.alwaysLinked ?? []).map((name) => [name, false]));
  let clusters: Set<FromItem | string>[] = [];
  for (const { uses, isRange } of listTies(scope, subject)) {
    const members: (FromItem | string)[] = [];
    for (const { source, column } of uses) {
      if (!source || (source === subject && !table.columns.includes(column))) return undefined;
      const own = table.follows?.[column] ?? column;
      if (source === subject) deciding.set(own, !!isRange && own === column && deciding.get(own) !== false);
      members.push(source === subject ? own : source);
    }
    const met = clusters.filter((cluster) => members.some((member) => cluster.has(member)));
    const merged = new Set([...members, ...met.flatMap((cluster) => [...cluster])]);
    if ([...merged].filter((member) => typeof member === "string").length > 1) return undefined;
    clusters = [...clusters.filter((cluster) => !met.includes(cluster)), merged];
  }
  return deciding;
}

function toConditions(field: string, isRange: boolean, [low, high, all, hasBlanks]: Values): Condition[] | undefined {
  if (hasBlanks) return low === null ? [{ field, op: "is_empty" }] : undefined;
  // A dataset tells only when a yes/no column is true.
  if (typeof low === "boolean") return high ? (low ? [{ field, op: "eq", value: "true" }] : []) : undefined;
  const isOrdered = typeof low === "number" || DAY.test(`${low}`);
  const toValue = (cell: Cell): string => (isOrdered ? `${cell}`.replace(" ", "T") : `${cell}`);
  if (low === high) return [{ field, op: "eq", value: toValue(low) }];
  const range: Condition[] = [
    { field, op: "ge", value: toValue(low) },
    { field, op: "le", value: toValue(high) },
  ];
  if (isOrdered && isRange) return range;
  return all ? [...(isOrdered ? range : []), { field, op: "in", values: all.map(toValue) }] : undefined;
}

/** `columns` says of each whether a range will do. An outer join may leave no row of the table, and then gives NULL. */
function toTrace(table: PlannedTable, columns: [string, boolean][], hasRows: string, values: string[]): Trace {
  return {
    sql: `if(${hasRows}, json_array(${values}), NULL)`,
    read(found) {
      if (found === null) return [];
      const conditions = columns.map(([name, isRange], at) =>
        toConditions(name, isRange, (found as Values[])[at] as Values),
      );
      const links = conditions.every((some) => some !== undefined) ? table.link(conditions.flat()) : [];
      return links.length > 0 ? links : undefined;
    },
  };
}

const qualify = ({ alias }: FromItem, column: string): string => `${quoteName(alias)}.${quoteName(column)}`;

function traceByColumns(source: FromItem, table: PlannedTable, deciding: [string, boolean][]): Trace {
  const rowCount = `count(${qualify(source, "rowid")})`;
  const values = deciding.map(([column, isRange]) => {
    const name = qualify(source, column);
    const list = `if(count(DISTINCT ${name}) <= ${MAX_VALUES}, list(DISTINCT ${name}) FILTER (${name} IS NOT NULL), NULL)`;
    return `json_array(min(${name}), max(${name}), ${isRange ? "NULL" : list}, count(${name}) < ${rowCount})`;
  });
  return toTrace(table, deciding, `${rowCount} > 0`, values);
}

/** The rows of one source that are in each group: by the columns that decide that, or else by a list of their keys. */
export function traceGroup(scope: SelectScope, source: FromItem): Trace | undefined {
  const { table } = source;
  if (!table) return undefined;
  const [key, longer] = table.key ?? [];
  const ways = [findDeciding(scope, source, table), key && !longer ? new Map([[key, false]]) : undefined];
  const traces = ways.flatMap((way) => (way ? traceByColumns(source, table, [...way]) : []));
  if (traces.length === 0) return undefined;
  return {
    sql: `json_array(${traces.map(({ sql }) => sql)})`,
    read: (found) => traces.map(({ read }, at) => read((found as unknown[])[at])).find(Boolean),
  };
}

/** The one row of a source that is in each row of a query without groups. */
export function traceRow(source: FromItem): Trace | undefined {
  const { table } = source;
  if (!table?.key) return undefined;
  const names = table.key.map((column) => qualify(source, column));
  const values = names.map((name) => `json_array(${name}, ${name}, NULL, ${name} IS NULL)`);
  const columns = table.key.map((column): [string, boolean] => [column, false]);
  return toTrace(table, columns, `${qualify(source, "rowid")} IS NOT NULL`, values);
}
