import type { KeyboardEvent, ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Pane } from "@/components/form/use-pane";
import { Button } from "@/components/ui/button";
import { TEXT_FIELD } from "@/lib/core/display/content";
import { directionOf } from "@/lib/core/display/value";
import styles from "./editing.module.css";
import { addsRemark } from "./save";

export function AddRemark({ pane: { form, editing } }: { pane: Pane }): ReactNode {
  const t = useTranslations("editing.remark");
  const field = form.fields.find(({ name }) => name === TEXT_FIELD);
  const canAppend = addsRemark(form) && form.fields.some(({ name }) => name === "APPEND");
  if (!field || !canAppend || editing.obstacleTo(field)) return null;

  const text = editing.current?.typed[TEXT_FIELD] ?? "";
  const saving = editing.current?.saving;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || (event.key !== "Enter" && event.code !== "KeyS")) return;
    event.preventDefault();
    editing.save();
  };
  return (
    <div className={styles.remark}>
      <textarea
        rows={1}
        aria-label={t("label")}
        placeholder={t("placeholder")}
        dir={text ? directionOf(text) : undefined}
        readOnly={saving}
        value={text}
        onChange={({ target }) => editing.type(field, target.value, target.value ? "open" : undefined)}
        onBlur={editing.closeEditor}
        onKeyDown={onKeyDown}
      />
      <Button variant="primary" preventFocusOnPress isDisabled={!text.trim() || saving} onPress={editing.save}>
        {t(saving ? "adding" : "add")}
      </Button>
    </div>
  );
}
