import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";

export const notResettable = (): Failure =>
  new Failure("unsupported", localize("errors.resetOnlySimulated"), "Leave out --url, --live and PRIORITY_URL.");

/** Restores the demo company. The log and the journal stay; a new run starts, so that no row keeps its mark. */
export async function resetCompany(
  services: Pick<Services, "writes" | "activity" | "analysis" | "copy" | "searchLists" | "changes">,
  restore: (() => Promise<void>) | undefined,
): Promise<void> {
  if (!restore) throw notResettable();
  await services.writes.reset(restore);
  services.copy?.erase(false);
  services.analysis.dropTables();
  services.searchLists.clear();
  services.activity.startRun();
  services.changes.announce("writes", "rows");
}
