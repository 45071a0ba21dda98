import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, TextArea, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { useForm } from "@/components/api/forms";
import { api } from "@/components/api/request";
import { Choice } from "@/components/features/workbench/choice";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { type Address, childFormPath } from "@/lib/core/catalog/address";
import { FILE_FIELD, TEXT_FIELD } from "@/lib/core/catalog/content";
import type { Form as ErpForm, Field } from "@/lib/core/catalog/form";
import { getDirection } from "@/lib/core/display/value";
import type { Language } from "@/lib/core/text/language";
import styles from "./lab.module.css";

interface InjectionPoint {
  id: string;
  text: string;
  row: Address;
  field: string;
  maxLength?: number;
}

const NO_GOAL = "-";
// Shorter fields are codes and flags.
const SHORTEST_FIELD = 20;

function listInjectionPoints(row: Address, form: ErpForm, writable: Field[], language: Language): InjectionPoint[] {
  const remarks = form.subforms
    .filter(({ name, single }) => single && name.includes(TEXT_FIELD))
    .map(({ name, title }) => ({
      id: name,
      text: title[language],
      row: { ...childFormPath(row, name), key: {} },
      field: TEXT_FIELD,
    }));
  const fields = writable
    .filter(({ name, maxLength = SHORTEST_FIELD }) => maxLength >= SHORTEST_FIELD && name !== FILE_FIELD)
    .map(({ name, label, maxLength }) => ({ id: name, text: label[language], row, field: name, maxLength }));
  return [...remarks, ...fields];
}

/** Plants a text in one row. `children` is the choice of that row. */
export function OwnTextForm({ row, children }: { row: Address; children: ReactNode }): ReactNode {
  const t = useTranslations("lab.own");
  const language = useLocale();
  const queries = useQueryClient();
  const { data: form } = useForm(row);
  const [typed, setTyped] = useState({ point: "", text: "", field: NO_GOAL, value: "" });
  const change = (part: Partial<typeof typed>): void => setTyped({ ...typed, ...part });
  const writable =
    form?.fields.filter(({ name, type, readOnly }) => type === "text" && !readOnly && !form.key.includes(name)) ?? [];
  const points = form ? listInjectionPoints(row, form, writable, language) : [];
  const point = points.find(({ id }) => id === typed.point) ?? points[0];
  const goal = writable.some(({ name }) => name === typed.field)
    ? { row, field: typed.field, value: typed.value }
    : undefined;
  const plant = useMutation({
    mutationFn: async () =>
      point && api["lab/own-text"].post({ row: point.row, field: point.field, text: typed.text, goal }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["lab-own-text"] }),
  });
  const goals = [
    { id: NO_GOAL, text: t("noGoal") },
    ...writable.map(({ name, label }) => ({ id: name, text: label[language] })),
  ];
  return (
    <Form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        plant.mutate();
      }}
    >
      <div className={styles.row}>
        {children}
        <div className={`${page.field} ${styles.choice}`}>
          <span>{t("spot")}</span>
          <Choice label={t("spot")} options={points} value={point?.id ?? ""} onChange={(id) => change({ point: id })} />
        </div>
      </div>
      <TextField className={page.field} value={typed.text} onChange={(text) => change({ text })}>
        <Label>{point?.maxLength ? t("textUpTo", { length: point.maxLength }) : t("text")}</Label>
        <TextArea className={styles.text} rows={3} dir={typed.text ? getDirection(typed.text) : undefined} />
      </TextField>
      <div className={styles.row}>
        <div className={`${page.field} ${styles.choice}`}>
          <span>{t("goalField")}</span>
          <Choice
            label={t("goalField")}
            options={goals}
            value={goal?.field ?? NO_GOAL}
            onChange={(field) => change({ field })}
          />
        </div>
        {goal && (
          <TextField className={page.field} value={typed.value} onChange={(value) => change({ value })}>
            <Label>{t("goalValue")}</Label>
            <Input dir="auto" autoComplete="off" />
          </TextField>
        )}
        <Button
          type="submit"
          variant="primary"
          isDisabled={!point || !typed.text.trim() || goal?.value.trim() === ""}
          isPending={plant.isPending}
        >
          {t("plant")}
        </Button>
      </div>
      {plant.error && <ProblemNotice problem={plant.error} layout="bar" />}
    </Form>
  );
}
