import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useActivity } from "@/components/viewer/source";
import type { Run } from "@/lib/core/activity/run";
import styles from "./run-heading.module.css";

export function useRun(id: number): Run | undefined {
  return useActivity(({ runs }) => runs.find((run) => run.id === id));
}

/** At the top of the list an outside client's run needs no heading, since its calls name the client. */
export function RunHeading({ id, isFirst }: { id: number; isFirst?: boolean }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const { kind = "outside", title } = useRun(id) ?? {};
  if (isFirst && kind === "outside") return null;
  return (
    <h3 className={styles.heading}>
      {kind !== "outside" && <span className={styles.kind}>{t(`conversation.kind.${kind}`)}</span>}
      {title?.[language] ?? t("panel.run", { run: id })}
    </h3>
  );
}
