import { ChartBar, X } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useNamedForms } from "@/components/api/forms";
import { Button, IconButton } from "@/components/ui/button";
import styles from "./query.module.css";
import type { FormController } from "./state/use-form-controller";
import { linkedViewState, requeried } from "./state/view-state";
import { openViewState } from "./state/workspace";

/** Says that the form lists only the rows behind a report's figure, and leads to those that other forms hold. */
export function LinkedBar({
  controller: { viewState, formPath, update, editing },
}: {
  controller: FormController;
}): ReactNode {
  const t = useTranslations("reports.linked");
  const language = useLocale();
  const { linked } = viewState;
  const others = useNamedForms(
    [...new Set(linked?.links.map(({ form }) => form))].filter((form) => form !== viewState.form),
  );
  if (!linked || formPath.parents.length > 0) return null;
  const showAll = (): void => {
    if (editing.leave()) update((now) => requeried(now, { linked: undefined }), "push");
  };
  return (
    <div className={styles.bar}>
      <span className={styles.linked}>
        <ChartBar className="mirrored" />
        {t(linked.isAllRead ? "read" : "title")} <b>{linked.title}</b>
        <IconButton icon={X} label={t("remove")} onPress={showAll} />
      </span>
      {others.length > 0 && t("others")}
      {others.map(({ form, title }) => (
        <Button key={form} onPress={() => openViewState(linkedViewState(form, linked))}>
          {title[language]}
        </Button>
      ))}
    </div>
  );
}
