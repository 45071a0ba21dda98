import { type KeyboardEvent, type ReactNode, use } from "react";
import { useTranslations } from "use-intl";
import { discardEdit, putEdit, useEdits, useInSight } from "@/components/form/state/edits";
import { OnScreen } from "@/components/form/state/on-screen";
import { addRemark, remarkEditId } from "@/components/form/state/remark";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button } from "@/components/ui/button";
import { lineWidth, TEXT_FIELD } from "@/lib/core/catalog/content";
import { getDirection } from "@/lib/core/display/value";
import styles from "./editing.module.css";
import { RefusalBar } from "./refusal-dialog";

export function AddRemark({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("editing");
  const { form, formPath, editing, loaded } = controller;
  const id = remarkEditId(formPath);
  const edit = useEdits(({ edits }) => edits.find((candidate) => candidate.id === id));
  const field = form.fields.find(({ name }) => name === TEXT_FIELD);
  const canAppend = lineWidth(form) ? formPath.parents.length > 0 : form.fields.some(({ name }) => name === "APPEND");
  const isOffered = canAppend && !editing.lock && !field?.readOnly;
  useInSight(use(OnScreen) && isOffered ? id : undefined);
  if (!isOffered) return null;

  const text = edit?.typed[TEXT_FIELD] ?? "";
  // New lines must be of the kind of those that are there.
  const isReady = text.trim() !== "" && !edit?.saving && (form.single || loaded.lastPage !== undefined);
  const add = (): void => void (edit && isReady && addRemark(controller, edit));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || (event.key !== "Enter" && event.code !== "KeyS")) return;
    event.preventDefault();
    add();
  };
  const discard = <Button onPress={() => discardEdit(id)}>{t("discard")}</Button>;
  return (
    <>
      {edit?.refusal && <RefusalBar edit={edit} refusal={edit.refusal} actions={discard} />}
      <div className={styles.remark} data-editing={edit && true}>
        <textarea
          rows={1}
          aria-label={t("remark.label")}
          placeholder={t("remark.placeholder")}
          dir={text ? getDirection(text) : undefined}
          readOnly={edit?.unanswered !== undefined}
          value={text}
          onChange={({ target: { value } }) =>
            putEdit({ id, formPath, key: {}, base: {}, typed: value ? { [TEXT_FIELD]: value } : {} })
          }
          onKeyDown={onKeyDown}
        />
        <Button variant="primary" preventFocusOnPress isDisabled={!isReady} onPress={add}>
          {t(edit?.saving ? "remark.adding" : "remark.add")}
        </Button>
      </div>
    </>
  );
}
