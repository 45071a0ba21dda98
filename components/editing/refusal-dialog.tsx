import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { directionOf } from "@/lib/display/value";
import styles from "./editing.module.css";
import { useEdits } from "./edits";
import { goToEdit } from "./go-to";

/** Says why a row was not saved, and then puts the cursor back on it. */
export function RefusalDialog(): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const edit = useEdits(({ edits, explaining }) => edits.find(({ id }) => id === explaining));
  if (!edit?.refusal) return null;
  const { outcome, problem, said } = edit.refusal;
  const close = (): void => {
    useEdits.setState({ explaining: undefined });
    goToEdit(edit);
  };
  const ours = problem?.reason?.[language] ?? (problem?.kind === "conflict" ? undefined : problem?.message);
  const words = said ?? (outcome === "refused" ? ours : undefined);
  return (
    <Dialog title={t(`editing.refusal.${outcome === "unknown" ? "doubt" : "title"}`)} isOpen onOpenChange={close}>
      <div className={styles.refusal}>
        <CircleAlert />
        <div>
          <p>
            {outcome === "refused"
              ? t(`problems.${problem?.kind ?? "internal"}.title`)
              : t(`editing.refusal.${outcome}`)}
          </p>
          {words && <blockquote dir={directionOf(words)}>{words}</blockquote>}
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
