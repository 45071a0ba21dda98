import { fileURLToPath } from "node:url";
import { readScenario, type Scenario } from "@/lib/agent/scenario/format";
import { findScenario } from "@/lib/agent/scenario/library";

// This file runs from dist/.
export const SHIPPED_SCENARIOS = fileURLToPath(new URL("../demos/scenarios", import.meta.url));

/** A shipped scenario's name, or else a file: anything with a dot or a slash in it. */
export function scenarioOf(given: string): Scenario {
  return /[./\\]/.test(given) ? readScenario(given) : findScenario([SHIPPED_SCENARIOS], given);
}
