import type { Reading } from "@/lib/core/records/reading";
import { createRowCap } from "@/lib/core/records/row-cap";
import type { Services } from "@/lib/core/services";
import type { AgentHost } from "@/lib/features/agents/connect";
import type { Converters } from "@/lib/proxy/sample/converter-plan";
import { SCRIPT } from "./player-state";

/** What a scenario is played on. */
export type Stage = Services & AgentHost & { converters: Converters };

export { SCRIPT };

/** For the few reads that are not an agent's. */
export async function readingOn({ erp, catalog, cursorsOf }: Services, signal: AbortSignal): Promise<Reading> {
  const visit = { signal, urgent: true };
  return { erp, catalog: await catalog.get(), visit, cursors: cursorsOf(SCRIPT), rowCap: createRowCap() };
}
