import { dirname } from "node:path";
import { shippedPath } from "@/lib/core/env/installation";
import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { listYamlFiles } from "@/lib/core/input/yaml-folder";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { mayWrite, readScenario, rolesIn, type Scenario } from "./format";
import { listLooseFigures } from "./loose-figures";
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
  /** How many of its figures are neither tied to a result nor settled as fixed. */
  looseFigures: number;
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

interface Listed {
  name: string;
  file: string;
  scenario: Scenario;
}

export const SHIPPED_SCENARIOS = shippedPath("scenarios");

export function findScenarioFile(folders: readonly string[], name: string): string {
  const files = listYamlFiles(folders);
  const file = files.get(name);
  if (file) return file;
  throw new Failure(
    "not_found",
    localize("errors.noSuchScenario", { name }),
    `There are: ${[...files.keys()].join(", ")}.`,
  );
}

export function findScenario(folders: readonly string[], name: string): Scenario {
  return readScenario(findScenarioFile(folders, name));
}

async function buildCard(context: ScenarioContext, { name, file, scenario }: Listed): Promise<ScenarioCard> {
  const { title, summary, steps } = scenario;
  const asked = steps.find((step) => step.ask)?.ask;
  const filled = localized(
    (language) => renderEarly(asked?.[language] ?? "", openingScope(context), language, "text") ?? "",
  );
  const question = filled.he && filled.en ? filled : undefined;
  const obstacle = await obstacleTo(context, scenario);
  const looseFigures = dirname(file) === SHIPPED_SCENARIOS ? 0 : steps.flatMap(listLooseFigures).length;
  const [roles, writes] = [rolesIn(scenario), mayWrite(scenario)];
  return { name, title, summary, question, roles, writes, obstacle, looseFigures };
}

/** Reads the files again each time, so that an edited one needs no restart. */
export async function readGallery(context: ScenarioContext, folders: readonly string[]): Promise<Gallery> {
  const mistakes: Problem[] = [];
  const read = [...listYamlFiles(folders)].flatMap(([name, file]) => {
    try {
      return [{ name, file, scenario: readScenario(file) }];
    } catch (error) {
      mistakes.push(toProblem(error));
      return [];
    }
  });
  const place = ({ order = Number.MAX_SAFE_INTEGER }: Scenario): number => order;
  read.sort((a, b) => place(a.scenario) - place(b.scenario));
  return { scenarios: await Promise.all(read.map((listed) => buildCard(context, listed))), mistakes };
}
