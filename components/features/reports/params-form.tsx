import { type CalendarDate, parseDate } from "@internationalized/date";
import type { FormEvent, ReactNode } from "react";
import { DateField, DateInput, DateSegment, Form, Label } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import type { ReportOffer } from "@/lib/core/analysis/offers";
import { CodeField } from "./code-field";
import styles from "./reports.module.css";

function readDay(text: string): CalendarDate | null {
  try {
    return parseDate(text);
  } catch {
    return null;
  }
}

function ParamField({ param, value }: { param: ReportOffer["params"][number]; value: string }): ReactNode {
  const language = useLocale();
  const { name, label, type, choices, lookup, required } = param;
  if (lookup && !choices)
    return <CodeField {...{ name, lookup, value }} label={label[language]} isRequired={required} />;
  if (type === "date" && !choices) {
    return (
      <DateField
        className={page.field}
        name={name}
        defaultValue={readDay(value)}
        isRequired={required}
        shouldForceLeadingZeros
      >
        <Label>{label[language]}</Label>
        <DateInput className={styles.day}>{(segment) => <DateSegment segment={segment} />}</DateInput>
      </DateField>
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below
    <label className={page.field}>
      <span>{label[language]}</span>
      {choices ? (
        <select name={name} defaultValue={value} required={required}>
          {!param.default && <option />}
          {Object.entries(choices).map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text[language]}
            </option>
          ))}
        </select>
      ) : (
        <input
          name={name}
          defaultValue={value}
          required={required}
          inputMode={type === "number" ? "decimal" : undefined}
          autoComplete="off"
        />
      )}
    </label>
  );
}

interface Props {
  report: ReportOffer;
  params: Record<string, string>;
  /** Given only what differs from the defaults, so that a link to "this year" stays this year. */
  onRun(params: Record<string, string>): void;
}

export function ParamsForm({ report, params, onRun }: Props): ReactNode {
  const t = useTranslations("reports");
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const changed = report.params.flatMap(({ name, default: preset }) => {
      const value = String(typed.get(name) ?? "").trim();
      return value && value !== preset ? [[name, value]] : [];
    });
    onRun(Object.fromEntries(changed));
  }
  return (
    <Form className={styles.params} onSubmit={submit}>
      {report.params.map((param) => (
        <ParamField key={param.name} param={param} value={params[param.name] ?? param.default ?? ""} />
      ))}
      <Button type="submit" variant="primary">
        {t("run")}
      </Button>
    </Form>
  );
}
