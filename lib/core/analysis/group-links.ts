import type { Condition } from "@/lib/core/records/query";
import { quoteName } from "./engine";
import type { PlannedTable, QueryPlan } from "./plan";
import type { Cell, RowsLink } from "./result";
import { listNodes, type SyntaxNode } from "./sql-names";

// The way back from a caller's own SQL to the rows behind each of its groups. It is known where the SQL groups one
// table, and each condition and each grouping looks at a single column: a group is then exactly the rows that have its
// values in those columns. The engine is asked for those values, so no expression has to be understood.

export interface GroupLinks {
  /** The caller's SQL with one more column, which holds each group's values. */
  sql: string;
  /** The links of `rows`, given what `sql` answered. */
  read(rows: Cell[][], withValues: Cell[][]): RowsLink[][];
}

type Values = [low: Cell, high: Cell, all: Cell[] | null, hasBlanks: boolean];

const MOST_VALUES = 200;
const AGGREGATE =
  /^(sum|count(_star|_if)?|avg|min|max|median|any_value|first|last|arg_m(in|ax)|string_agg|bool_(or|and))$/;
const RANGE_TEST = /^COMPARE_(EQUAL|BETWEEN|(LESS|GREATER)THAN(OREQUALTO)?)$/;
const RISING = /^(year|date_trunc .+|date_part year|strftime %Y(\W?%m(\W?%d)?)?)$/i;
const DAY = /^\d{4}-\d\d-\d\d( [\d:]+)?$/;

function findColumnName({ column_names: names }: SyntaxNode): string | undefined {
  const name = names?.at(-1)?.toLowerCase();
  return name?.startsWith("current_") ? undefined : name;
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

function listGroupings(select: SyntaxNode, isColumn: (name: string) => boolean): SyntaxNode[] {
  const items = select.select_list ?? [];
  if (select.aggregate_handling === "FORCE_AGGREGATES")
    return items.filter((item) => !listNodes(item).some(({ function_name }) => AGGREGATE.test(function_name ?? "")));
  return (select.group_expressions ?? []).map((node) => {
    const name = findColumnName(node);
    const named = name && !isColumn(name) ? items.find(({ alias }) => alias?.toLowerCase() === name) : undefined;
    return (node.literal ? items[Number(node.literal.text) - 1] : named) ?? node;
  });
}

/** The columns that decide a row's group, each with whether a range will do for it. */
function findDeciding(select: SyntaxNode, table: PlannedTable): Map<string, boolean> | undefined {
  const find = (name: string): string | undefined => table.columns.find((column) => column.toLowerCase() === name);
  const groupings = listGroupings(select, (name) => find(name) !== undefined);
  const deciding = new Map((table.alwaysLinked ?? []).map((name) => [name, false]));
  for (const expression of [...groupings, ...splitConjuncts(select.where_clause)]) {
    const nodes = listNodes(expression);
    const used = nodes.flatMap((node) => findColumnName(node) ?? []).map(find);
    const [column, other] = new Set(used.map((name) => name && (table.follows?.[name] ?? name)));
    if (other || used.includes(undefined) || nodes.some((node) => /STAR|SUBQUERY/.test(`${node.class}`)))
      return undefined;
    if (!column) continue;
    const isRange = used.length === 1 && used[0] === column && keepsRange(expression, !groupings.includes(expression));
    deciding.set(column, isRange && deciding.get(column) !== false);
  }
  return groupings.length > 0 ? deciding : undefined;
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

export function planGroupLinks(sql: string, select: SyntaxNode, { tables }: QueryPlan): GroupLinks | undefined {
  const { from_table: from, cte_map, group_sets = [], sample } = select;
  const [, table] = [...tables].find(([name]) => name.toLowerCase() === from?.table_name?.toLowerCase()) ?? [];
  const isPlain = !cte_map?.map.length && group_sets.length <= 1 && !sample && !from?.sample;
  const deciding = table && isPlain && findDeciding(select, table);
  const before = Buffer.from(sql).subarray(0, from?.query_location).toString();
  const end = before.search(/,?\s+FROM\s+$/i);
  if (!deciding || end < 0) return undefined;
  const values = [...deciding].map(([column, isRange]) => {
    const name = quoteName(column);
    const all = isRange ? "NULL" : `if(count(DISTINCT ${name}) <= ${MOST_VALUES}, list(DISTINCT ${name}), NULL)`;
    return `json_array(min(${name}), max(${name}), ${all}, bool_or(${name} IS NULL))`;
  });

  function toLinks(json: Cell | undefined): RowsLink[] {
    const found: Values[] = JSON.parse(`${json}`);
    const conditions = [...(deciding || [])].map(([name, isRange], at) =>
      toConditions(name, isRange, found[at] as Values),
    );
    return conditions.every((some) => some !== undefined) ? (table?.link(conditions.flat()) ?? []) : [];
  }

  return {
    sql: `${sql.slice(0, end)}\n, json_array(${values})::VARCHAR${sql.slice(end).replace(/^,/, "")}`,
    read(rows, withValues) {
      // Rows that tie may come in another order, and two that read alike cannot be told apart.
      const known = new Map<string, RowsLink[]>();
      for (const row of withValues) {
        const id = JSON.stringify(row.slice(0, -1));
        known.set(id, known.has(id) ? [] : toLinks(row.at(-1)));
      }
      return rows.map((row) => known.get(JSON.stringify(row)) ?? []);
    },
  };
}
