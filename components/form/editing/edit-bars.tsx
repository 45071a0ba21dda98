import { CircleAlert, GitCompareArrows, Info, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { changeEdit, type Edit, keepTyped } from "@/components/form/state/edits";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Row } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { formatValue } from "@/lib/core/display/value";
import { changesNothing, isSame, MOST_DIGITS, type TypedRow } from "@/lib/core/entry/typed-row";
import styles from "./editing.module.css";
import { RefusalBar, UnknownCodeText } from "./refusal-dialog";

const MOST_NAMED = 3;

function FaultBar({ field, fault }: TypedRow["faults"][number]): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const isOwn = fault === "mandatory" || fault === "too_long" || fault === "too_many_decimals";
  const limits = { length: field.type === "text" ? (field.maxLength ?? 0) : 0, scale: field.scale || MOST_DIGITS };
  return (
    <Notice layout="bar" tone="danger" icon={CircleAlert} title={`${field.label[language]}:`}>
      {isOwn ? t(`editing.faults.${fault}`, limits) : t(`form.query.faults.${fault}`)}
    </Notice>
  );
}

/** What an agent or a colleague changed in the row since typing began. Where both changed a field, a person chooses. */
function ChangedBar({ controller, edit, row }: { controller: FormController; edit: Edit; row: Row }): ReactNode {
  const t = useTranslations("editing.changed");
  const language = useLocale();
  const changed = controller.form.fields.filter((field) => !isSame(field, edit.base[field.name], row[field.name]));
  const clashes = changed.filter((field) => {
    const typed = edit.typed[field.name];
    return typed !== undefined && !changesNothing(field, typed, row[field.name]);
  });
  if (changed.length === 0) return null;

  const settle = (dropped: Field[]): void => {
    changeEdit(edit.id, () => ({ base: row, refusal: undefined }));
    keepTyped(edit.id, (name) => !dropped.some((field) => field.name === name));
    controller.update((now) => ({ ...now, focus: true }));
  };
  const actions = clashes.length > 0 && (
    <>
      <Button onPress={() => settle([])}>{t("keepMine")}</Button>
      <Button onPress={() => settle(clashes)}>{t("takeTheirs")}</Button>
    </>
  );
  const named =
    clashes.length > 0 ? clashes : changed.toSorted((a, b) => +a.readOnly - +b.readOnly).slice(0, MOST_NAMED);
  const isolated = (text: string | undefined): string => `\u2068${text || t("blank")}\u2069`;
  return (
    <Notice layout="bar" tone="warning" icon={GitCompareArrows} title={t("title")} actions={actions}>
      {named.map((field) => (
        <span key={field.name} className={styles.change}>
          {t(clashes.length > 0 ? "clash" : "field", {
            field: isolated(field.label[language]),
            was: isolated(formatValue(field, edit.base[field.name])),
            now: isolated(formatValue(field, row[field.name])),
            typed: isolated(edit.typed[field.name]),
          })}
        </span>
      ))}
    </Notice>
  );
}

/** Below the rows, so that the row being typed stays where it is. */
export function EditBars({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("editing.hints");
  const { current, faults, codes, hint } = controller.editing;
  const { row } = controller.cursor;
  return (
    <>
      {current?.key && !current.saving && row && <ChangedBar controller={controller} edit={current} row={row} />}
      {current?.refusal && <RefusalBar edit={current} refusal={current.refusal} />}
      {faults[0] && <FaultBar {...faults[0]} />}
      {codes.unknown && (
        <Notice layout="bar" tone="warning" icon={SearchX} title={t("unknownCode")}>
          <UnknownCodeText {...codes.unknown} />
        </Notice>
      )}
      {hint && (
        <Notice layout="bar" icon={Info} title={t(`${hint}.title`)}>
          {t.rich(`${hint}.advice`, { code: (text) => <code dir="ltr">{text}</code> })}
        </Notice>
      )}
    </>
  );
}
