import { type ReactNode, useState } from "react";
import { FieldError, Form, TextArea, TextField } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { RadioChoice } from "@/components/ui/radio-choice";
import { ADDED_KINDS, type Added, LONGEST_TEXT } from "@/lib/features/replay/edits";
import styles from "./editor.module.css";

type Said = Pick<Added, "kind" | "text">;

/** Takes a question, a reply or a caption that the presenter pastes in. */
export function TextForm({
  first,
  onSave,
  onCancel,
}: {
  first: Said;
  onSave(said: Said): void;
  onCancel(): void;
}): ReactNode {
  const t = useTranslations("replay.edit");
  const [kind, setKind] = useState(first.kind);
  const [text, setText] = useState(first.text);
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSave({ kind, text: text.trim() });
      }}
    >
      <RadioChoice
        label={t("kind")}
        options={ADDED_KINDS.map((value) => ({ value, text: t(`kinds.${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      <TextField
        aria-label={t("text")}
        autoFocus
        value={text}
        onChange={setText}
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
