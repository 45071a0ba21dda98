import type { ReactNode } from "react";
import { Exactness, ParamsUsed, ResultSummary } from "@/components/viewer/chart/result-view";
import { useSource } from "@/components/viewer/source";
import type { Call } from "@/lib/core/activity/call";
import styles from "./call-chart.module.css";

/** What a report or a query gave, in small. A click beside the bars falls through to the card, which opens it whole. */
export function CallChart({ call }: { call: Call }): ReactNode {
  const { useCallDetail, useOpenRows } = useSource();
  const result = useCallDetail(call).data?.analysis;
  const openRows = useOpenRows(result);
  if (!result) return null;
  return (
    <div className={styles.chart}>
      <ResultSummary result={result} openRows={openRows} />
      <p>
        <Exactness result={result} />
        <ParamsUsed result={result} />
      </p>
    </div>
  );
}
