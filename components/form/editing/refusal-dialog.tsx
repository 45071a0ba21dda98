import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { type Edit, type Refusal, useEdits } from "@/components/form/state/edits";
import { goToEdit } from "@/components/form/state/go-to";
import { type UnknownCode, useTypedCodes } from "@/components/form/state/use-typed-codes";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { ProblemMessage } from "@/components/ui/problem-text";
import { getDirection } from "@/lib/core/display/value";
import styles from "./editing.module.css";

function RefusalReason({ edit, refusal: { outcome, problem, said } }: { edit: Edit; refusal: Refusal }): ReactNode {
  const t = useTranslations();
  const { unknown } = useTypedCodes(edit);
  // An unknown part stops our own checks before Priority can say what is wrong.
  if (unknown && (problem?.kind === "rule_refused" || problem?.kind === "invalid_input")) {
    return (
      <p>
        <UnknownCodeText {...unknown} />
      </p>
    );
  }
  return (
    <>
      <p>
        {outcome === "refused" ? t(`problems.${problem?.kind ?? "internal"}.title`) : t(`editing.refusal.${outcome}`)}
      </p>
      {said && <blockquote dir={getDirection(said)}>{said}</blockquote>}
      {!said && problem && outcome === "refused" && (
        <blockquote>
          <ProblemMessage problem={problem} />
        </blockquote>
      )}
    </>
  );
}

const titleKey = ({ outcome }: Refusal): "doubt" | "title" => (outcome === "unknown" ? "doubt" : "title");

interface BarProps {
  edit: Edit;
  refusal: Refusal;
  /** Names the row, where the cursor is not on it. */
  children?: ReactNode;
  actions?: ReactNode;
}

/** Says why a row was not saved, and leaves the keyboard where it is. */
export function RefusalBar({ edit, refusal, children, actions }: BarProps): ReactNode {
  const t = useTranslations("editing.refusal");
  if (useEdits(({ explaining }) => explaining === edit.id)) return null;
  return (
    <Notice layout="bar" tone="danger" icon={CircleAlert} title={`${t(titleKey(refusal))}:`} actions={actions}>
      {children}
      <div className={styles.reason}>
        <RefusalReason edit={edit} refusal={refusal} />
      </div>
    </Notice>
  );
}

/** Says why a row was not saved, and then puts the cursor back on it. */
export function RefusalDialog(): ReactNode {
  const t = useTranslations();
  const edit = useEdits(({ edits, explaining }) => edits.find(({ id }) => id === explaining));
  if (!edit?.refusal) return null;
  const close = (): void => {
    useEdits.setState({ explaining: undefined });
    goToEdit(edit);
  };
  return (
    <Dialog title={t(`editing.refusal.${titleKey(edit.refusal)}`)} isOpen onOpenChange={close}>
      <div className={styles.refusal}>
        <CircleAlert />
        <div>
          <RefusalReason edit={edit} refusal={edit.refusal} />
          <p className={styles.kept}>{t("editing.refusal.kept")}</p>
        </div>
      </div>
      <div className={styles.actions}>
        <Button variant="primary" autoFocus onPress={close}>
          {t("editing.refusal.ok")}
        </Button>
      </div>
    </Dialog>
  );
}

export function UnknownCodeText({ code, lookup }: UnknownCode): ReactNode {
  const t = useTranslations("lookup");
  const title = lookup.title[useLocale()];
  return t.rich("unknown", { title, code: () => <bdi>{code}</bdi> });
}
