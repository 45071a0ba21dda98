import type { QueryContext } from "@/lib/core/records/query-context";
import { createRowCap } from "@/lib/core/records/row-cap";
import type { Services } from "@/lib/core/services";
import type { AgentHost } from "@/lib/features/agents/connect";
import type { Converters } from "@/lib/proxy/sample/converter-plan";
import { SCRIPT } from "./player-state";

/** What a scenario is played on. */
export type ScenarioContext = Pick<
  Services,
  | "activity"
  | "catalog"
  | "changes"
  | "erp"
  | "getCursors"
  | "profile"
  | "roles"
  | "source"
  | "business"
  | "targetKind"
  | "timeLimitMs"
  | "writes"
> &
  AgentHost & { converters: Converters };

export { SCRIPT };

/** For the few reads that are not an agent's. */
export async function openQueryContext(
  { erp, catalog, getCursors }: Pick<Services, "erp" | "catalog" | "getCursors">,
  signal: AbortSignal,
): Promise<QueryContext> {
  const requestOptions = { signal, urgent: true };
  return { erp, catalog: await catalog.get(), requestOptions, cursors: getCursors(SCRIPT), rowCap: createRowCap() };
}
