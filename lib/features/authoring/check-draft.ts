import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { parseInput } from "@/lib/core/input/parse-input";
import { LANGUAGES } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { type ScenarioFile, scenarioSchema, scenarioShape } from "@/lib/features/scenarios/format";
import { referenceFaults } from "@/lib/features/scenarios/references";

export const LONGEST_TITLE = 200;
const MOST_STEPS = 1000;

/** A scenario as the editor holds it, in which a step may stand before the call that it quotes. */
export const draftSchema = z.strictObject({
  ...scenarioShape,
  steps: z.array(scenarioShape.steps.element).max(MOST_STEPS),
});

/** Names a mistake by its step, as the editor numbers them, and not by a line of a file. */
export function checkDraft(draft: ScenarioFile): ScenarioFile {
  const mistake = (...message: Parameters<typeof localize>): Failure =>
    new Failure("invalid_input", localize(...message), "Correct it and try again.");
  if (LANGUAGES.some((language) => !draft.title[language].trim())) throw mistake("authoring.errors.noTitle");
  if (draft.steps.length === 0) throw mistake("authoring.errors.noSteps");
  const blank = draft.steps.findIndex(({ ask, reply }) =>
    Object.values(ask ?? reply ?? {}).some((text) => !text.trim()),
  );
  if (blank >= 0) throw mistake("authoring.errors.blankStep", { number: blank + 1 });
  const [fault] = referenceFaults(draft.steps);
  if (fault) {
    const key = fault.isEarly ? "authoring.errors.beforeItsCall" : "authoring.errors.brokenText";
    throw mistake(key, { number: Number(fault.path[1]) + 1 });
  }
  return parseInput(scenarioSchema, draft);
}
