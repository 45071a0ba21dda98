import type { PlannedTable, QueryPlan } from "./plan";
import { listNodes, type SyntaxNode } from "./sql-names";

/** A query, or one inside it, with the WITH queries that it can name. */
export interface Subquery {
  select: SyntaxNode;
  ctes: ReadonlyMap<string, Subquery>;
  /** The names that a WITH gives its columns. */
  names?: string[];
}

/** One item of a FROM: a table, a query, or a function such as `range`. */
export interface FromItem {
  node: SyntaxNode;
  alias: string;
  /** Those whose names are known. */
  columns: string[];
  table?: PlannedTable;
  query?: Subquery;
}

/** A column that an expression looks at. Without `source`, it cannot be told whose it is; a query that looks outside itself has no `column` either. */
export interface Use {
  source?: FromItem;
  column: string;
}

/** What a SELECT reads from. */
export interface SelectScope {
  select: SyntaxNode;
  sources: FromItem[];
  joins: { node: SyntaxNode; left: FromItem[]; right: FromItem[] }[];
  listUses(expression: unknown): Use[];
}

export function findColumnName({ column_names: names }: SyntaxNode): string | undefined {
  const name = names?.at(-1)?.toLowerCase();
  return name?.startsWith("current_") ? undefined : name;
}

/** A name that a USING joins by is a column of both sides. */
export function findColumn(sources: readonly FromItem[], name: string): Use[] {
  const isNamed = (column: string): boolean => column.toLowerCase() === name.toLowerCase();
  return sources.flatMap((source) => source.columns.filter(isNamed).map((column) => ({ source, column })));
}

/** Whether it looks at no column of the query around it. */
function standsAlone(query: Subquery, tables: QueryPlan["tables"]): boolean {
  const scope = readScope(query, tables);
  const { cte_map, from_table, ...clauses } = query.select;
  const aliases = clauses.select_list?.map(({ alias }) => alias?.toLowerCase());
  const uses = scope?.listUses([clauses, scope.joins.map(({ node }) => node.condition)]);
  return uses?.every(({ source, column }) => source || aliases?.includes(column)) ?? false;
}

/** Gives nothing for a set operation, a sample, or a join that does not go by conditions alone. */
export function readScope({ select, ctes: outer }: Subquery, tables: QueryPlan["tables"]): SelectScope | undefined {
  const ctes = new Map(outer);
  for (const { key, value } of select.cte_map?.map ?? [])
    ctes.set(key.toLowerCase(), { select: value.query_node, ctes: new Map(ctes), names: value.aliases });
  const joins: SelectScope["joins"] = [];

  function listSources(node: SyntaxNode | undefined): FromItem[] | undefined {
    if (!node || node.sample) return undefined;
    if (node.type === "JOIN") {
      const [left, right] = [listSources(node.left), listSources(node.right)];
      if (!left || !right || !/^(REGULAR|CROSS)$/.test(`${node.ref_type}`)) return undefined;
      joins.push({ node, left, right });
      return [...left, ...right];
    }
    const name = node.table_name?.toLowerCase();
    const alias = node.alias?.toLowerCase() || (name ?? "");
    const renamed = node.column_name_alias ?? [];
    const query = node.subquery ? { select: node.subquery.node, ctes } : ctes.get(name ?? "");
    if (query) {
      const names = query.select.select_list?.map(
        (item, at) => renamed[at] ?? query.names?.[at] ?? (item.alias || (findColumnName(item) ?? "")),
      );
      return node.subquery && !standsAlone(query, tables) ? undefined : [{ node, alias, columns: names ?? [], query }];
    }
    if (node.type === "TABLE_FUNCTION")
      return listNodes(node).some(findColumnName) ? undefined : [{ node, alias, columns: renamed }];
    const [, table] = [...tables].find(([other]) => other.toLowerCase() === name) ?? [];
    return table && renamed.length === 0 ? [{ node, alias, columns: table.columns, table }] : undefined;
  }

  const sources = select.sample ? undefined : listSources(select.from_table);
  if (!sources) return undefined;

  function listUses(tree: unknown): Use[] {
    if (!sources || typeof tree !== "object" || tree === null) return [];
    const { subquery, ...node } = tree as SyntaxNode;
    if (node.class === "STAR") return sources.map((source) => ({ source, column: "*" }));
    if (subquery && !standsAlone({ select: subquery.node, ctes }, tables)) return [{ column: "" }];
    const column = findColumnName(node);
    if (!column) return Object.values(node).flatMap(listUses);
    const named = node.column_names?.at(-2)?.toLowerCase();
    const candidates = sources.filter(({ alias }) => named === undefined || alias === named);
    const found = findColumn(candidates, column);
    return found.length > 0 ? found : [{ source: named === undefined ? undefined : candidates[0], column }];
  }
  return { select, sources, joins, listUses };
}
