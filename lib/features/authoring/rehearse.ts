import type { Problem } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language, type Localized, localized } from "@/lib/core/text/language";
import type { Recording } from "@/lib/features/replay/recording";
import type { Venue } from "@/lib/features/scenarios/company-copy";
import { type ScenarioFile, type ScenarioStep, withRoles } from "@/lib/features/scenarios/format";
import { saidBy } from "@/lib/features/scenarios/lines";
import { playScenario } from "@/lib/features/scenarios/play";
import { mapStepValues } from "@/lib/features/scenarios/step-values";
import { renderEarly, type TemplateScope } from "@/lib/features/scenarios/template";
import { toParts } from "@/lib/features/scenarios/text-parts";
import { listCastValues } from "./from-run";
import { listResultValues, type ResultValue } from "./result-values";
import { addResult, createStory } from "./story";
import { tieQuestion, tieWords } from "./tie-words";

/** A value that a later step may be tied to. `row` counts from 1. */
export type OfferedValue = Pick<ResultValue, "path" | "value" | "field"> & { label?: Localized; row?: number };

export interface RehearsedStep {
  /** With the figures of its new words tied. */
  step: ScenarioStep;
  /** What it said, or what its call did. */
  shown?: Localized;
  values: OfferedValue[];
}

export interface Rehearsal {
  /** By their place in the scenario. One that was left out, or not reached, has none. */
  steps: (RehearsedStep | null)[];
  /** What each reference gave, by its code. */
  figures: Record<string, Localized>;
  /** Why it stopped, and at which step, from 0. */
  failure?: { step: number; problem: Problem };
}

export interface RehearsalOptions {
  language: Language;
  /** The steps whose words were typed since they were last tied. */
  retie: number[];
  signal: AbortSignal;
}

const MOST_ROWS = 10;
const LONGEST_VALUE = 80;

function offerValues(name: string, result: object): OfferedValue[] {
  return listResultValues(name, result)
    .filter(({ field }) => !/(_id|_cursor|^expires_at)$/.test(field))
    .filter(({ item, value }) => (item?.index ?? 0) < MOST_ROWS && String(value).length <= LONGEST_VALUE)
    .map(({ path, value, field, item }) => ({ path, value, field, row: item && item.index + 1 }));
}

function listLabels({ forms, calls }: Recording): Map<string, Localized> {
  const fields = [...forms.flatMap((form) => form.fields), ...calls.flatMap(({ analysis }) => analysis?.columns ?? [])];
  return new Map(fields.map(({ name, label }) => [name, label]));
}

function fillFigures(step: ScenarioStep, scope: TemplateScope, figures: Rehearsal["figures"]): void {
  for (const text of Object.values(step.ask ?? step.reply ?? step.caption ?? {})) {
    // What is in a loop is shown as its first row gives it.
    let opening = "";
    for (const part of toParts(text)) {
      if (typeof part === "string") continue;
      const [, name, list] = /^\{%-? *for (\w+) in (\S+)/.exec(part.code) ?? [];
      if (list) opening += `{% assign ${name} = ${list} | first %}`;
      if (/^\{%-? *assign /.test(part.code)) opening += part.code;
      const shown = localized((language) => renderEarly(opening + part.code, scope, language, "text") ?? "");
      if (LANGUAGES.every((language) => shown[language])) figures[part.code] = shown;
    }
  }
}

/** Plays a scenario straight through, and tells what each step said and gave. */
export async function rehearse(
  { context, replays }: Venue,
  scenario: ScenarioFile,
  { language, retie, signal }: RehearsalOptions,
): Promise<Rehearsal> {
  const story = createStory();
  const cast = listCastValues(context.business?.().cast);
  const steps: Rehearsal["steps"] = scenario.steps.map(() => null);
  const figures: Rehearsal["figures"] = {};

  function onStep(given: ScenarioStep, index: number, scope: TemplateScope): void {
    const result = given.as ? (scope[given.as] as object) : undefined;
    if (given.as && result) addResult(story, given.as, result);
    // Every question is heard, since the row that it names is tied by that name.
    const tied = mapStepValues(given, (text, kind) => {
      if (kind === "question") return tieQuestion(String(text), story, cast);
      return kind === "words" && retie.includes(index) ? tieWords(String(text), story) : text;
    });
    const step = retie.includes(index) ? tied : given;
    const said = saidBy(step, scope);
    const sentence = step.call ? context.activity.page().calls.at(-1)?.sentence : undefined;
    fillFigures(step, scope, figures);
    steps[index] = {
      step,
      shown: said && "text" in said ? (said.text as Localized) : sentence,
      values: given.as && result ? offerValues(given.as, result) : [],
    };
  }

  const { run, outcome } = playScenario(context, withRoles(scenario), { language, signal, onStep });
  const { stepsDone, problem } = await outcome;
  signal.throwIfAborted();
  const labels = listLabels(replays.get(String(run)));
  for (const offered of steps.flatMap((step) => step?.values ?? []))
    offered.label = labels.get(offered.field.replace(/^(sum|avg|min|max)_(.*\.)?/, ""));
  return { steps, figures, failure: problem && { step: stepsDone, problem } };
}
