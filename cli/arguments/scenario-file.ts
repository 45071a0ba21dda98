import { readScenario, type Scenario } from "@/lib/features/scenarios/format";
import { findScenario, SHIPPED_SCENARIOS } from "@/lib/features/scenarios/library";

/** A shipped scenario's name, or else a file: anything with a dot or a slash in it. */
export function loadScenario(given: string): Scenario {
  return /[./\\]/.test(given) ? readScenario(given) : findScenario([SHIPPED_SCENARIOS], given);
}
