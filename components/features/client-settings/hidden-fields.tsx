import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { FieldRow, Tick } from "@/components/features/clients/fields";
import { useFieldChoices, useFormChoices } from "./choices";
import styles from "./client-settings.module.css";
import { type Edited, Group } from "./parts";
import { Chip, PickOne, useChoiceLabel } from "./pickers";

function FieldChip({ pattern, onRemove }: { pattern: string; onRemove(): void }): ReactNode {
  const t = useTranslations("clientSettings.hidden");
  const [field = "", form] = pattern.split(".").reverse();
  const titleOf = useChoiceLabel(useFormChoices().all);
  const labelOf = useChoiceLabel(useFieldChoices(form));
  const text = form ? `${titleOf(form)}: ${labelOf(field)}` : t("anywhere", { field });
  return <Chip name={pattern} text={text} onRemove={onRemove} />;
}

export function HiddenFields({ value: patterns, onChange }: Edited<string[]>): ReactNode {
  const t = useTranslations("clientSettings");
  const [form, setForm] = useState("");
  const [isEverywhere, setEverywhere] = useState(false);
  const { all } = useFormChoices();
  const fields = useFieldChoices(form);
  const add = (field: string): void => onChange([...new Set([...patterns, isEverywhere ? field : `${form}.${field}`])]);
  return (
    <Group title={t("labels.hidden_fields")}>
      {patterns.length > 0 && (
        <ul className={styles.chips}>
          {patterns.map((pattern) => (
            <FieldChip
              key={pattern}
              pattern={pattern}
              onRemove={() => onChange(patterns.filter((other) => other !== pattern))}
            />
          ))}
        </ul>
      )}
      <FieldRow>
        <PickOne label={t("labels.form")} choices={all} value={form} onChange={setForm} />
        {form && <PickOne label={t("labels.field")} choices={fields} onChange={add} />}
      </FieldRow>
      {form && <Tick label={t("hidden.everywhere")} value={isEverywhere} onChange={setEverywhere} />}
    </Group>
  );
}
