import { useMutation } from "@tanstack/react-query";
import { Video } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, Radio, RadioGroup, Text, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { LANGUAGES } from "@/lib/core/text/language";
import type { FilmOrder } from "@/lib/features/video/film-order";
import { fieldsIn, SHAPES } from "@/lib/features/video/options";
import styles from "./video.module.css";

interface ChoiceProps<T> {
  label: string;
  choices: readonly T[];
  nameOf(choice: T): string;
  value: T;
  onChange(choice: NoInfer<T>): void;
}

function Choice<T extends string>({ label, choices, nameOf, value, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <RadioGroup
      className={styles.choice}
      orientation="horizontal"
      value={value}
      onChange={(next) => onChange(next as T)}
    >
      <Label>{label}</Label>
      {choices.map((choice) => (
        <Radio key={choice} value={choice} className={styles.radio}>
          {nameOf(choice)}
        </Radio>
      ))}
    </RadioGroup>
  );
}

export function FilmForm({ of, last, busy }: { of: FilmOrder["of"]; last?: FilmOrder; busy: boolean }): ReactNode {
  const t = useTranslations("video");
  const locale = useLocale();
  const [language, setLanguage] = useState(last?.language ?? locale);
  const [shape, setShape] = useState(last?.shape ?? "wide");
  const [masks, setMasks] = useState(last?.masks.join(", ") ?? "");
  const start = useMutation({
    mutationFn: () => api.video.post({ of, language, shape, masks: fieldsIn(masks) } satisfies FilmOrder),
  });
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        start.mutate();
      }}
    >
      <Choice
        label={t("language")}
        choices={LANGUAGES}
        nameOf={(one) => t(`languages.${one}`)}
        value={language}
        onChange={setLanguage}
      />
      <Choice
        label={t("shape")}
        choices={SHAPES}
        nameOf={(one) => t(`shapes.${one}`)}
        value={shape}
        onChange={setShape}
      />
      <TextField className={styles.field} value={masks} onChange={setMasks}>
        <Label>{t("masks")}</Label>
        <Input dir="ltr" autoComplete="off" spellCheck={false} />
        <Text slot="description">{t("masksHelp")}</Text>
      </TextField>
      {start.error && <ProblemNotice problem={start.error} layout="bar" />}
      <footer>
        {busy && <p>{t("busy")}</p>}
        <Button type="submit" variant="primary" isDisabled={busy} isPending={start.isPending}>
          <Video />
          {t("start")}
        </Button>
      </footer>
    </Form>
  );
}
