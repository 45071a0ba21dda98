import { expect, onTestFinished } from "vitest";
import type { ServiceOptions } from "@/lib/core/services";
import { openDiagnostics } from "@/lib/features/diagnostics/diagnostics";
import type { JobStatus } from "@/lib/features/job";
import { openWorkbench } from "@/lib/features/workbench/workbench";
import type { SimulatorOptions } from "@/lib/simulator/server/server";
import { startShowroom } from "./showroom";

/** A showroom with its workbench. */
export async function startWorkbench(simulatorOptions: SimulatorOptions, options: Partial<ServiceOptions> = {}) {
  const showroom = await startShowroom(simulatorOptions, options);
  const workbench = openWorkbench(showroom.runtime);
  const diagnostics = openDiagnostics({ ...showroom.services, callsPerMinute: options.callsPerMinute });
  onTestFinished(diagnostics.close);
  onTestFinished(workbench.close);
  return { ...showroom, workbench: { ...workbench, ...diagnostics } };
}

export async function ended<State extends JobStatus>(state: () => State) {
  await expect.poll(() => state().running, { timeout: 90_000, interval: 10 }).toBe(false);
  return state();
}
