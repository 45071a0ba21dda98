import type { Reading } from "@/lib/records/reading";
import { createRowCap } from "@/lib/records/row-cap";
import type { Runtime } from "@/lib/runtime";
import type { Services } from "@/lib/services";
import { SCRIPT } from "./player-state";

/** What a scenario is played on. */
export type Stage = Services & Pick<Runtime, "serveMcp" | "converters">;

export { SCRIPT };

/** For the few reads that are not an agent's. */
export async function readingOn({ erp, catalog, cursorsOf }: Services, signal: AbortSignal): Promise<Reading> {
  const visit = { signal, urgent: true };
  return { erp, catalog: await catalog.get(), visit, cursors: cursorsOf(SCRIPT), rowCap: createRowCap() };
}
