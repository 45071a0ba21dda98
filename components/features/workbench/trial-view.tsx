import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RequestTrial } from "@/lib/features/workbench/trial";
import { Code } from "./parts";
import styles from "./workbench.module.css";

export function TrialView({ trial: { path, status, outcome, rows, excerpt } }: { trial: RequestTrial }): ReactNode {
  const t = useTranslations("workbench.doctor");
  return (
    <>
      <Code text={`GET ${decodeURIComponent(path)}`} />
      <p className={styles.small}>
        {status && `${status} · `}
        {rows === undefined ? t(`outcomes.${outcome}`) : t("rows", { rows })}
      </p>
      {excerpt && <Code text={excerpt} />}
    </>
  );
}
