import { listSteps } from "@/lib/core/catalog/first-steps";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";

/** Writes a line to stderr as each step of a first start on a tenant begins, ends or fails. */
export function printFirstSteps({ catalog, changes }: Pick<Services, "catalog" | "changes">): void {
  const printed = new Set<string>();
  function print(line: string): void {
    if (!printed.has(line)) console.error(line);
    printed.add(line);
  }
  function look(): void {
    const status = catalog.status();
    const { loaded, problem } = status;
    for (const { step, state, advice } of listSteps(status)) {
      if (state === "waiting") continue;
      print(`${localize(`tenant.steps.names.${step}`).en}: ${localize(`tenant.steps.states.${state}`).en}`);
      if (advice) print(`  ${problem?.message} ${localize(`tenant.steps.advice.${advice}`).en}`);
    }
    if (!loaded) return;
    if (printed.size > 0) print(`${loaded.forms} forms are ready. Next, check the tenant with doctor.`);
    stop();
  }
  const stop = changes.listen((topic) => topic === "status" && look());
  look();
}
