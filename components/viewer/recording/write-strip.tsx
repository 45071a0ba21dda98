import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { WriteValues } from "@/components/viewer/values/write-values";
import type { CallDetail } from "@/lib/core/activity/call";
import type { Write, WriteStatus } from "@/lib/core/writes/write";
import styles from "./replay.module.css";

const UNWRITTEN: WriteStatus[] = ["dry_run", "refused", "declined", "expired", "not_applied"];

/** What the agent asked to write, and how that stood at this step. The journal holds only the last status. */
export function WriteStrip({ call, write }: { call: CallDetail; write: Write }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const { problem } = call;
  const { decision } = write;
  const waiting = call.status === "pending";
  const wasAsked = decision !== undefined || write.status === "expired" || write.status === "pending_approval";
  const status = waiting ? (wasAsked ? "pending_approval" : "sending") : write.status;
  const isInGrid = status === "written" && write.action === "create" && !write.differences?.length;
  return (
    <section className={styles.write} data-mark={call.touches[0]?.mark} data-write={status}>
      <header>
        <strong>{t(`writes.status.${status}`)}</strong>
        <span>{t("replay.write.action", { action: write.action })}</span>
        {!waiting && decision && (
          <span>{t(`replay.write.${decision.approved ? "approved" : "declined"}`, { by: decision.by })}</span>
        )}
        {UNWRITTEN.includes(status) && <span>{t("replay.write.unchanged")}</span>}
      </header>
      {problem && <p>{problem.reason?.[language] ?? t(`problems.${problem.kind}.title`)}</p>}
      {!isInGrid && <WriteValues write={waiting ? { ...write, status, differences: undefined } : write} />}
    </section>
  );
}
