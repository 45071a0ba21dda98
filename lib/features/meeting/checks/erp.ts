import { readPage } from "@/lib/core/records/page";
import type { Services } from "@/lib/core/services";
import { openQueryContext, type ScenarioContext } from "@/lib/features/scenarios/scenario-context";
import type { CheckResult } from "./finding";

/** Reads one row. A tenant's loaded schema proves nothing, since it may come from the cache. */
export async function checkErp(
  context: ScenarioContext & Pick<Services, "availability">,
  signal: AbortSignal,
): Promise<CheckResult> {
  const queryContext = await openQueryContext(context, signal);
  const usable = queryContext.catalog.names.filter((name) => context.availability.of(name) !== "closed");
  const form = usable.includes("ORDERS") ? "ORDERS" : (usable[0] ?? "ORDERS");
  await readPage(queryContext, { form, parents: [], fields: [...queryContext.catalog.form(form).key], limit: 1 });
  const { simulated, company } = context.source();
  if (!simulated) return { state: "ready", note: "erpLive", detail: company };
  const [latest] = context.writes.page({ statuses: ["written", "partly_written"] }).writes;
  return { state: "ready", note: latest && !latest.erased ? "erpChanged" : "erpSimulated" };
}
