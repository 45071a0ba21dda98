import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readScenario } from "@/lib/features/scenarios/format";
import { scratchDir } from "@/testing/scratch";
import { loadSubject } from "./subject";

const SHIPPED = join(import.meta.dirname, "../../demos/scenarios");

test.each(readdirSync(SHIPPED).filter((name) => name.endsWith(".yaml")))(
  "%s is the same scenario after the app's button has handed it over as JSON",
  async (name) => {
    const scenario = readScenario(join(SHIPPED, name));
    const file = join(scratchDir(), "scenario.yaml");
    writeFileSync(file, JSON.stringify(scenario));
    expect(await loadSubject(file, {})).toEqual({ scenario });
  },
);
