import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/dialog";
import { UntrustedText } from "@/components/ui/text/untrusted-text";
import { FieldValue } from "@/components/viewer/values/field-value";
import { isFlag } from "@/lib/core/catalog/flag";
import { isSuspect, splitInvisible } from "@/lib/core/text/invisible";
import styles from "./field-help.module.css";
import { type Commands, getShortcut } from "./state/command";
import type { FormController } from "./state/use-form-controller";

interface Props {
  controller: FormController;
  commands: Commands;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

/** What the schema says of the cursor's field, its whole value, and the table of keys. */
export function FieldHelp({ controller, commands, ...overlay }: Props): ReactNode {
  const t = useTranslations("form.help");
  const language = useLocale();
  const { form, field, cursor } = controller;
  if (!field || !overlay.isOpen) return null;
  const text = String(cursor.row?.[field.name] ?? "");
  const traits = [
    t(`types.${isFlag(field) ? "flag" : field.type}`),
    !isFlag(field) && field.maxLength && t("length", { length: field.maxLength }),
    form.key.includes(field.name) && t("key"),
    field.mandatory && t("mandatory"),
    controller.editing.isReadOnly(field) && t("readOnly"),
  ];
  return (
    <Dialog title={field.label[language]} {...overlay}>
      <p className={styles.traits}>
        <code dir="ltr">{`${form.name}.${field.name}`}</code> · {traits.filter(Boolean).join(" · ")}
      </p>
      <div className={styles.value}>
        {splitInvisible(text).some(isSuspect) ? (
          <UntrustedText text={text} isHtml={false} />
        ) : (
          <FieldValue field={field} value={cursor.row?.[field.name]} />
        )}
      </div>
      <h3 className={styles.heading}>{t("keys")}</h3>
      <dl className={styles.keys}>
        {Object.values(commands)
          .filter((command) => command.keys)
          .map((command) => (
            <div key={command.label}>
              <dt>{command.label}</dt>
              <dd>
                <kbd dir="ltr">{getShortcut(command)}</kbd>
              </dd>
            </div>
          ))}
      </dl>
      <p className={styles.note}>{t("takenKeys")}</p>
    </Dialog>
  );
}
