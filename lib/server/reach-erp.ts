import { join } from "node:path";
import type { Tenant } from "@/lib/core/odata/tenant";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import { findBusiness } from "@/lib/simulator/business/find";
import { LOGIN } from "@/lib/simulator/server/gate";
import type { Restored } from "@/lib/simulator/state-file";
import { startSimulatorThread } from "@/lib/simulator/thread/simulator-thread";
import type { Settings } from "./settings/settings";

/** All but the first two are the built-in simulator's. */
export interface ReachedErp {
  tenant: Tenant;
  company: string;
  restored?: Restored;
  business?(): BusinessFacts;
  reset?(): Promise<void>;
  stop?(): Promise<void>;
}

/** A client's tenant, or its simulator, started. */
export async function reachErp({ target, stateDir }: Settings): Promise<ReachedErp> {
  if (target.kind !== "simulator") return target;
  const { root, title, restored, business, reset, stop } = await startSimulatorThread({
    businessFile: (target.business ?? findBusiness()).file,
    leftovers: target.leftovers,
    metadataFile: target.metadataFile,
    stateFile: join(stateDir, "simulator.jsonl"),
  });
  return { tenant: { root, ...LOGIN }, company: title, restored, business, reset, stop };
}
