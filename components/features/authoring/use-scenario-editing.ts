import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocale } from "use-intl";
import { api } from "@/components/api/request";
import { type Draft, useDraft } from "@/components/client/use-draft";
import type { Problem } from "@/lib/core/errors/failure";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import type { Rehearsal, RehearsedStep } from "@/lib/features/authoring/rehearse";
import type { ScenarioFile, ScenarioStep } from "@/lib/features/scenarios/format";

export type OpenedScenario = Awaited<ReturnType<typeof api.scenario.get>>;

export interface DraftStep {
  /** Stays with it when the steps are reordered. */
  id: number;
  step: ScenarioStep;
  /** Its words were typed since its figures were last tied. */
  isTyped?: boolean;
}

export interface ScenarioDraft extends Omit<ScenarioFile, "steps"> {
  /** Of the file that it began as. */
  revision: string;
  steps: DraftStep[];
}

interface RehearsalView extends Pick<Rehearsal, "figures"> {
  steps: Map<number, RehearsedStep | null | undefined>;
  failure?: { id?: number; problem: Problem };
  /** As it was rehearsed. */
  scenario: string;
}

export interface ScenarioEditing extends Omit<Draft<ScenarioDraft>, "value">, Pick<OpenedScenario, "abilities"> {
  draft: ScenarioDraft;
  /** Which language's words are being edited. With `both`, one text serves the two. */
  words: {
    choice: Language | "both";
    choose(choice: Language | "both"): void;
    language: Language;
    write(text: Localized | undefined, typed: string): Localized;
  };
  setSteps(steps: DraftStep[]): void;
  setStep(step: DraftStep): void;
  /** Takes back the last move, addition or removal, unless something was typed since. */
  undo?(): void;
  rehearsal?: RehearsalView;
  rehearsing: UseMutationResult<void, Error, void>;
}

export function toScenario({ revision: _, steps, ...rest }: ScenarioDraft): ScenarioFile {
  return { ...rest, steps: steps.map(({ step }) => step) };
}

function isBilingual({ steps }: ScenarioDraft): boolean {
  const texts = steps.flatMap(({ step }) =>
    step.when?.endsWith("== false") ? [] : (step.ask ?? step.reply ?? step.caption ?? []),
  );
  return texts.some(({ he, en }) => he !== en);
}

export function useScenarioEditing({ name, revision, scenario, abilities }: OpenedScenario): ScenarioEditing {
  const locale = useLocale();
  const opened: ScenarioDraft = { ...scenario, revision, steps: scenario.steps.map((step, id) => ({ id, step })) };
  const { value: draft, change, ...rest } = useDraft(`scenario ${name}`, opened);
  const [choice, choose] = useState<Language | "both">(isBilingual(draft) ? locale : "both");
  const [last, setLast] = useState<{ before: DraftStep[]; after: DraftStep[] }>();
  const [rehearsal, setRehearsal] = useState<RehearsalView>();
  const language = choice === "both" ? locale : choice;

  async function rehearse(): Promise<void> {
    const sent = draft.steps;
    const retie = sent.flatMap(({ isTyped }, index) => (isTyped ? index : []));
    const { steps, figures, failure } = await api["scenario/rehearse"].post({
      scenario: toScenario(draft),
      language,
      retie,
    });
    const tie = (one: DraftStep): DraftStep => {
      // One that was typed in meanwhile is no longer among those that were sent.
      const step = one.isTyped && steps[sent.indexOf(one)]?.step;
      return step ? { id: one.id, step } : one;
    };
    if (retie.length > 0) change((now) => ({ ...now, steps: now.steps.map(tie) }));
    setRehearsal({
      figures,
      steps: new Map(sent.map(({ id }, index) => [id, steps[index]])),
      failure: failure && { id: sent[failure.step]?.id, problem: failure.problem },
      scenario: JSON.stringify(sent.map((one) => tie(one).step)),
    });
  }

  return {
    ...rest,
    ...{ draft, change, abilities, rehearsal },
    rehearsing: useMutation({ mutationFn: rehearse }),
    words: {
      ...{ choice, choose, language },
      write: (text = localized(() => ""), typed) =>
        choice === "both" && text.he === text.en ? localized(() => typed) : { ...text, [language]: typed },
    },
    setSteps(after) {
      setLast({ before: draft.steps, after });
      change((now) => ({ ...now, steps: after }));
    },
    setStep: (next) =>
      change((now) => ({ ...now, steps: now.steps.map((one) => (one.id === next.id ? { ...one, ...next } : one)) })),
    undo: last?.after === draft.steps ? () => change((now) => ({ ...now, steps: last.before })) : undefined,
  };
}
