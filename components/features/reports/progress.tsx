import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/loading";
import styles from "./reports.module.css";
import type { ReportRun } from "./use-report";

export function Progress({ run: { progress, stop } }: { run: ReportRun }): ReactNode {
  const t = useTranslations("reports");
  if (!progress) return null;
  const { rowsRead, left } = progress;
  return (
    <div className={styles.progress} role="status">
      <Spinner />
      {t("progress", { rowsRead })}{" "}
      {left && t(left.isLowerBound ? "callsLeftAtLeast" : "callsLeft", { calls: left.callsLeft })}
      <Button variant="quiet" onPress={stop}>
        {t("stop")}
      </Button>
    </div>
  );
}
