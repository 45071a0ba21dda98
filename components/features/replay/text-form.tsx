import type { ReactNode } from "react";
import { FieldError, Form, TextArea, TextField } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { RadioChoice } from "@/components/ui/radio-choice";
import { ADDED_KINDS, LONGEST_TEXT } from "@/lib/features/replay/edits";
import type { AddedTextDraft } from "./draft";
import styles from "./editor.module.css";

interface Props {
  draft: AddedTextDraft;
  onChange(draft: AddedTextDraft): void;
  onSave(): void;
  onCancel(): void;
}

/** Takes a question, a reply or a caption that the presenter pastes in. */
export function TextForm({ draft, onChange, onSave, onCancel }: Props): ReactNode {
  const t = useTranslations("replay.edit");
  const { kind, text } = draft;
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSave();
      }}
    >
      <RadioChoice
        label={t("kind")}
        options={ADDED_KINDS.map((value) => ({ value, text: t(`kinds.${value}`) }))}
        value={kind}
        onChange={(next) => onChange({ ...draft, kind: next })}
      />
      <TextField
        aria-label={t("text")}
        autoFocus
        value={text}
        onChange={(next) => onChange({ ...draft, text: next })}
        validationBehavior="aria"
        validate={(typed) => (typed.length > LONGEST_TEXT ? t("tooLong", { count: LONGEST_TEXT }) : null)}
      >
        <TextArea rows={4} dir={text ? "auto" : undefined} placeholder={t("paste")} />
        <FieldError className={styles.fault} />
      </TextField>
      <div className={styles.row}>
        <Button type="submit" variant="primary" isDisabled={!text.trim()}>
          {t("save")}
        </Button>
        <Button onPress={onCancel}>{t("cancel")}</Button>
      </div>
    </Form>
  );
}
