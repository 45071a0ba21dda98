import type { Engine } from "./engine";

/** The names that a query uses, in small letters. */
export interface SqlNames {
  tables: Set<string>;
  columns: Set<string>;
  /** It has a `*`, and so may use any column. */
  hasStar: boolean;
  /** The whole query, as parsed. */
  root: SyntaxNode;
}

/** The parts of DuckDB's syntax tree that are looked at. */
export interface SyntaxNode {
  type?: unknown;
  class?: unknown;
  table_name?: string;
  cte_name?: string;
  column_names?: string[];
  using_columns?: string[];
  cte_map?: { map: { key: string; value: { query_node: SyntaxNode; aliases: string[] } }[] };
  modifiers?: SyntaxNode[];
  select_list?: SyntaxNode[];
  from_table?: SyntaxNode;
  limit?: SyntaxNode | null;
  left?: SyntaxNode;
  right?: SyntaxNode;
  condition?: SyntaxNode | null;
  join_type?: string;
  ref_type?: string;
  subquery?: { node: SyntaxNode };
  column_name_alias?: string[];
  where_clause?: SyntaxNode | null;
  group_expressions?: SyntaxNode[];
  group_sets?: number[][];
  aggregate_handling?: string;
  sample?: unknown;
  alias?: string;
  function_name?: string;
  arguments?: { expression: SyntaxNode }[];
  children?: SyntaxNode[];
  literal?: { kind: string; text: string };
  type_expr?: { type_name: string };
  /** In bytes. */
  query_location?: number;
  query_location_length?: number;
}

/** A node and all that is under it. */
export function listNodes(tree: unknown): SyntaxNode[] {
  return typeof tree === "object" && tree !== null ? [tree, ...Object.values(tree).flatMap(listNodes)] : [];
}

function collect(names: SqlNames, tree: unknown, outer: readonly string[]): void {
  if (typeof tree !== "object" || tree === null) return;
  const { cte_map, ...node } = tree as SyntaxNode;
  const local = node.cte_name ? [...outer, node.cte_name.toLowerCase()] : [...outer];
  for (const { key, value } of cte_map?.map ?? []) {
    collect(names, value, local);
    local.push(key.toLowerCase());
  }
  const table = node.type === "BASE_TABLE" && node.table_name?.toLowerCase();
  if (table && !local.includes(table)) names.tables.add(table);
  for (const column of [...(node.column_names?.slice(-1) ?? []), ...(node.using_columns ?? [])])
    names.columns.add(column.toLowerCase());
  names.hasStar ||= node.class === "STAR";
  for (const child of Object.values(node)) collect(names, child, local);
}

/** Asks DuckDB's own parser, so that a column called `sales` is not taken for the table. */
export async function findSqlNames(
  engine: Engine,
  sql: string,
  signal: AbortSignal,
): Promise<SqlNames | { error: string }> {
  const job = { timezone: "UTC", sql: "SELECT json_serialize_sql($sql::VARCHAR)::VARCHAR", params: { sql } };
  const outcome = await engine.run({ ...job, isRecurring: true }, signal);
  if ("error" in outcome) return outcome;
  if (outcome.answer.isCut) return { error: "The query is too long." };
  const parsed: { error_type?: string; error_message: string; statements?: { node: SyntaxNode }[] } = JSON.parse(
    String(outcome.answer.rows[0]?.[0]),
  );
  if (parsed.error_type === "parser") return { error: parsed.error_message };
  const [statement, another] = parsed.statements ?? [];
  if (!statement || another) return { error: "Only one SELECT can be run. A PIVOT needs its IN list." };
  const names: SqlNames = { tables: new Set(), columns: new Set(), hasStar: false, root: statement.node };
  collect(names, parsed.statements, []);
  return names;
}
