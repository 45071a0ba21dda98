import { Plus, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { OrderButtons } from "@/components/ui/order-buttons";
import { ProblemText } from "@/components/ui/problem-text";
import { localized } from "@/lib/core/text/language";
import type { ScenarioStep } from "@/lib/features/scenarios/format";
import styles from "./authoring.module.css";
import { LooseList } from "./loose-list";
import type { DraftStep, ScenarioEditing } from "./use-scenario-editing";
import { WordsField } from "./words-field";

const SPOKEN = ["ask", "reply", "caption"] as const;
const KINDS = [...SPOKEN, "call", "approval", "role", "compare", "pause", "guards"] as const;

/** Adds a question, a reply or a caption at a place in the list. */
export function AddStep({
  editing: { draft, setSteps },
  index,
}: {
  editing: ScenarioEditing;
  index: number;
}): ReactNode {
  const t = useTranslations("authoring");
  // Words that follow an approval are said only if it was given.
  const when = draft.steps[index - 1]?.step.when?.replace(".approved == false", ".approved");
  function add(kind: (typeof SPOKEN)[number]): void {
    const id = Math.max(-1, ...draft.steps.map((one) => one.id)) + 1;
    setSteps(draft.steps.toSpliced(index, 0, { id, step: { [kind]: localized(() => ""), when } }));
  }
  return (
    <MenuTrigger>
      <Button variant="quiet" className={styles.add}>
        <Plus />
        {t("add")}
      </Button>
      <Menu>
        {SPOKEN.map((kind) => (
          <MenuItem key={kind} label={t(`kinds.${kind}`)} onAction={() => add(kind)} />
        ))}
      </Menu>
    </MenuTrigger>
  );
}

function describeCondition({ when = "" }: ScenarioStep): "declined" | "approved" | "other" {
  return when.endsWith(".approved == false") ? "declined" : when.endsWith(".approved") ? "approved" : "other";
}

export function StepCard({ editing, index }: { editing: ScenarioEditing; index: number }): ReactNode {
  const t = useTranslations("authoring");
  const tRole = useTranslations("demo.card");
  const language = useLocale();
  const { draft, rehearsal, abilities, words, setSteps, setStep } = editing;
  const { id, step } = draft.steps[index] as DraftStep;
  const kind = KINDS.find((name) => step[name] !== undefined) ?? "other";
  const spoken = SPOKEN.find((name) => name === kind);
  const text = spoken && step[spoken];
  const groups = draft.steps
    .slice(0, index)
    .flatMap((earlier) => {
      const { shown, values = [] } = rehearsal?.steps.get(earlier.id) ?? {};
      return shown && values.length > 0 ? { id: String(earlier.id), title: shown[language], values } : [];
    })
    .reverse();

  function findFigure(code: string): string | undefined {
    const offered = groups.flatMap(({ values }) => values).find(({ path }) => code.startsWith(`{{ ${path} `));
    return rehearsal?.figures[code]?.[words.language] ?? offered?.value.toLocaleString(language);
  }

  function describe(): string | undefined {
    if (step.call) return (rehearsal?.steps.get(id)?.shown ?? abilities[step.call])?.[language];
    if (step.approval) return t(`answers.${step.answer ?? "person"}`);
    return step.role ? tRole("role", { role: step.role }) : undefined;
  }

  return (
    <li data-step={kind}>
      <div className={styles.step}>
        <header>
          <b>
            {index + 1}. {t(`kinds.${kind}`)}
          </b>
          {step.when && <small>{t(`when.${describeCondition(step)}`)}</small>}
          <span>{describe()}</span>
          <OrderButtons items={draft.steps} index={index} onChange={setSteps} />
        </header>
        {text && (
          <WordsField
            label={t(`kinds.${spoken}`)}
            template={text[words.language]}
            groups={groups}
            findFigure={findFigure}
            onChange={(typed) => setStep({ id, isTyped: true, step: { ...step, [spoken]: words.write(text, typed) } })}
          />
        )}
        <LooseList step={step} groups={groups} onChange={(settled) => setStep({ id, step: settled })} />
        {rehearsal?.failure?.id === id && (
          <Notice icon={TriangleAlert} tone="danger" layout="bar" title={t("rehearsal.stoppedHere")}>
            <ProblemText problem={rehearsal.failure.problem} />
          </Notice>
        )}
      </div>
      <AddStep editing={editing} index={index + 1} />
    </li>
  );
}
