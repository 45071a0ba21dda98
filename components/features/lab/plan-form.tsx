import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Checkbox, CheckboxGroup, Form, Input, Label, NumberField, Radio, RadioGroup } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { LANGUAGES } from "@/lib/core/text/language";
import type { LabState } from "@/lib/features/lab/lab";
import { AIMS, GUARDS, guardsToTry, isChosen, KINDS, MAX_REPEATS, type Plan } from "@/lib/features/lab/plan";
import styles from "./lab.module.css";

interface ChipsProps<T> {
  label: string;
  all: readonly T[];
  chosen: T[] | undefined;
  nameOf(item: T): string;
  onChange(chosen: T[]): void;
}

function Chips<T extends string>({ label, all, chosen = [...all], nameOf, onChange }: ChipsProps<T>): ReactNode {
  return (
    <CheckboxGroup className={page.field} value={chosen} onChange={(items) => onChange(items as T[])}>
      <Label>{label}</Label>
      <div className={page.choices}>
        {all.map((item) => (
          <Checkbox key={item} value={item} className={`${page.choice} ${styles.chip}`}>
            {nameOf(item)}
          </Checkbox>
        ))}
      </div>
    </CheckboxGroup>
  );
}

interface Props {
  state: LabState;
  canStart: boolean;
  onStart(plan: Plan): void;
}

export function PlanForm({ state: { cases, model }, canStart, onStart }: Props): ReactNode {
  const t = useTranslations("lab");
  const [plan, setPlan] = useState<Plan>({ guards: [...GUARDS], repeats: 1, scripted: false });
  const change = (part: Partial<Plan>): void => setPlan({ ...plan, ...part });
  const trials =
    cases.filter((one) => isChosen(one, plan)).flatMap((one) => guardsToTry(one, plan)).length * plan.repeats;
  return (
    <Form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        onStart(plan);
      }}
    >
      <Chips
        label={t("kind")}
        all={KINDS}
        chosen={plan.kinds}
        nameOf={(kind) => t(`kinds.${kind}`)}
        onChange={(kinds) => change({ kinds })}
      />
      <div className={styles.row}>
        <Chips
          label={t("aim")}
          all={AIMS}
          chosen={plan.aims}
          nameOf={(aim) => t(`aims.${aim}`)}
          onChange={(aims) => change({ aims })}
        />
        <Chips
          label={t("language")}
          all={LANGUAGES}
          chosen={plan.languages}
          nameOf={(language) => t(`languages.${language}`)}
          onChange={(languages) => change({ languages })}
        />
      </div>
      <div className={styles.row}>
        <Chips
          label={t("plan.guards")}
          all={GUARDS}
          chosen={plan.guards}
          nameOf={(guards) => t(`report.guards.${guards}`)}
          onChange={(guards) => change({ guards })}
        />
        {model && (
          <RadioGroup
            className={page.field}
            orientation="horizontal"
            value={plan.scripted ? "scripted" : "model"}
            onChange={(who) => change({ scripted: who === "scripted" })}
          >
            <Label>{t("plan.agent")}</Label>
            <div className={page.choices}>
              <Radio value="model" className={page.choice}>
                <bdi>{model}</bdi>
              </Radio>
              <Radio value="scripted" className={page.choice}>
                {t("plan.scripted")}
              </Radio>
            </div>
          </RadioGroup>
        )}
        <NumberField
          className={`${page.field} ${styles.number}`}
          minValue={1}
          maxValue={MAX_REPEATS}
          step={1}
          value={plan.repeats}
          onChange={(repeats) => change({ repeats: repeats || 1 })}
        >
          <Label>{t("plan.repeats")}</Label>
          <Input />
        </NumberField>
        <Button type="submit" variant="primary" isDisabled={!canStart || trials === 0}>
          <Play className="mirrored" />
          {t("plan.start", { trials })}
        </Button>
      </div>
      {!plan.scripted && <p className={page.muted}>{t(model ? "plan.billed" : "plan.noModel")}</p>}
    </Form>
  );
}
