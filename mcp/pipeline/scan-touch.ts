import { locate, toFormPath } from "@/lib/core/catalog/locate";
import type { AggregateQuery } from "@/lib/core/records/aggregate-plan";
import type { Selection } from "@/lib/core/records/query";
import type { ToolContext } from "./tool-context";

/** A count or a total shows the agent no row, so it marks the form and the columns that it used. */
export function touchScanned({ catalog, touch }: ToolContext, query: Selection & Partial<AggregateQuery>): void {
  const used = [query.where, query.any_of, query.group_by, query.measures].flatMap(
    (list) => list?.flatMap(({ field }) => field ?? []) ?? [],
  );
  touch({ ...toFormPath(locate(catalog, query)), mark: "read", fields: [...new Set(used)], rows: [] });
}
