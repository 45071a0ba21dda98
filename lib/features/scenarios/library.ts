import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { shippedPath } from "@/lib/core/env/installation";
import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { mayWrite, readScenario, rolesIn, type Scenario } from "./format";
import { type Obstacle, obstacleTo } from "./obstacle";
import { openingScope } from "./opening-scope";
import type { ScenarioContext } from "./scenario-context";
import { renderEarly } from "./template";

export interface ScenarioCard {
  name: string;
  title: Localized;
  summary?: Localized;
  /** The first question, to show what it is about. */
  question?: Localized;
  roles: string[];
  writes: boolean;
  obstacle?: Obstacle;
}

export interface Gallery {
  scenarios: ScenarioCard[];
  /** The files that cannot be played, and why. */
  mistakes: Problem[];
  /** What there is to find in a simulated business. Only the presenter is told. */
  cast?: BusinessCast;
  /** Where the presenter's own scenarios go. */
  folder?: string;
}

export const SHIPPED_SCENARIOS = shippedPath("scenarios");

/** By name. A file in a later folder replaces an earlier one of the same name. */
function filesIn(folders: readonly string[]): Map<string, string> {
  return new Map(
    folders
      .filter((folder) => existsSync(folder))
      .flatMap((folder) =>
        readdirSync(folder)
          .filter((file) => /^[^.].*\.ya?ml$/i.test(file))
          .sort()
          .map((file) => [parse(file).name, join(folder, file)] as const),
      ),
  );
}

export function findScenario(folders: readonly string[], name: string): Scenario {
  const files = filesIn(folders);
  const file = files.get(name);
  if (file) return readScenario(file);
  throw new Failure(
    "not_found",
    localize("errors.noSuchScenario", { name }),
    `There are: ${[...files.keys()].join(", ")}.`,
  );
}

async function buildCard(stage: ScenarioContext, name: string, scenario: Scenario): Promise<ScenarioCard> {
  const { title, summary, steps } = scenario;
  const asked = steps.find((step) => step.ask)?.ask;
  const filled = localized(
    (language) => renderEarly(asked?.[language] ?? "", openingScope(stage), language, "text") ?? "",
  );
  const question = filled.he && filled.en ? filled : undefined;
  const obstacle = await obstacleTo(stage, scenario);
  return { name, title, summary, question, roles: rolesIn(scenario), writes: mayWrite(scenario), obstacle };
}

/** Reads the files again each time, so that an edited one needs no restart. */
export async function readGallery(stage: ScenarioContext, folders: readonly string[]): Promise<Gallery> {
  const mistakes: Problem[] = [];
  const read = [...filesIn(folders)].flatMap(([name, file]) => {
    try {
      return [{ name, scenario: readScenario(file) }];
    } catch (error) {
      mistakes.push(toProblem(error));
      return [];
    }
  });
  const place = ({ order = Number.MAX_SAFE_INTEGER }: Scenario): number => order;
  read.sort((a, b) => place(a.scenario) - place(b.scenario));
  return { scenarios: await Promise.all(read.map(({ name, scenario }) => buildCard(stage, name, scenario))), mistakes };
}
