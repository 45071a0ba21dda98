import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { WriteValues } from "@/components/writes/values";
import type { CallDetail } from "@/lib/activity/call";
import type { Write } from "@/lib/writes/write";
import styles from "./replay.module.css";

/** What the agent asked to write, and how that stood at this step. The journal holds only the last status. */
export function WriteStrip({ call, write }: { call: CallDetail; write: Write }): ReactNode {
  const t = useTranslations();
  const waiting = call.status === "pending";
  const wasAsked = write.decision !== undefined || write.status === "expired" || write.status === "pending_approval";
  const status = waiting ? (wasAsked ? "pending_approval" : "sending") : write.status;
  const isInGrid = status === "written" && write.action === "create";
  return (
    <section className={styles.write} data-mark={call.touches[0]?.mark} data-write={status}>
      <header>
        <strong>{t(`writes.status.${status}`)}</strong>
        <span>{t("replay.write.action", { action: write.action })}</span>
        {!waiting && write.decision?.approved && <span>{t("replay.write.approved")}</span>}
        {call.problem && status === "refused" && <span>{t(`problems.${call.problem.kind}.title`)}</span>}
        {(status === "refused" || status === "dry_run") && <span>{t("replay.write.unchanged")}</span>}
      </header>
      {!isInGrid && <WriteValues write={write} />}
    </section>
  );
}
