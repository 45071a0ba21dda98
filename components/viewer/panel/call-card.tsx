import {
  Ban,
  Check,
  ChevronDown,
  CircleDashed,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Unplug,
  X,
} from "lucide-react";
import { type ComponentType, memo, type ReactNode, useState } from "react";
import { Button } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import { goToCall, useActivity, useSource } from "@/components/viewer/source";
import { hasAnalysis, mainTouch } from "@/components/viewer/touches";
import type { Call, CallStatus, Mark } from "@/lib/core/activity/call";
import { isolated } from "@/lib/core/text/isolated";
import type { Language } from "@/lib/core/text/language";
import styles from "./call-card.module.css";
import { CallChart } from "./call-chart";
import { CallDetails } from "./call-details";
import { CallWarnings, hasFigure } from "./call-warnings";
import { Findings } from "./findings";
import { isLockedOut, LockNote } from "./lock-note";

const ICONS: Record<CallStatus, LucideIcon> = {
  running: LoaderCircle,
  done: Check,
  partial: CircleDashed,
  pending: Hourglass,
  refused: Ban,
  failed: X,
  interrupted: Unplug,
};

export function pickMark(call: Call): Mark {
  if (call.status === "refused" || call.status === "failed") return "refused";
  return mainTouch(call)?.mark ?? "read";
}

function Facts({ call }: { call: Call }): ReactNode {
  const t = useTranslations("panel");
  return (
    <p className={styles.facts}>
      <span className={styles.status}>{t(`status.${call.status}`)}</span>
      <Moment at={call.startedAt} />
      {call.ms !== undefined && <span>{t("seconds", { seconds: Math.max(call.ms, 100) / 1000 })}</span>}
      {!call.server && <span>{t("erpCalls", { count: call.erpCalls })}</span>}
      {call.decision && (
        <span>{t(call.decision.approved ? "approvedBy" : "declinedBy", { name: isolated(call.decision.by) })}</span>
      )}
    </p>
  );
}

export interface CallCardProps {
  call: Call;
  /** The means to answer a call that awaits approval. */
  Proposal?: ComponentType<{ call: number }>;
}

export const CallCard = memo(function CallCard({ call, Proposal }: CallCardProps): ReactNode {
  const t = useTranslations("panel");
  const problems = useTranslations("problems");
  const language = useLocale() as Language;
  const inFocus = useActivity((activity) => activity.focus === call.id);
  const earlierRun = useActivity((activity) => activity.run !== call.run);
  const source = useSource();
  const [open, setOpen] = useState(false);
  const Icon = ICONS[call.status];
  return (
    <article
      className={styles.card}
      data-call={call.id}
      data-status={call.status}
      data-mark={pickMark(call)}
      data-earlier={earlierRun || undefined}
      aria-current={inFocus || undefined}
    >
      <div className={styles.summary}>
        <span className={styles.icon}>
          <Icon />
        </span>
        <Button className={styles.sentence} onPress={() => goToCall(source, call)}>
          {call.sentence[language]}
        </Button>
        <IconButton
          className={styles.toggle}
          icon={ChevronDown}
          label={t("details.toggle")}
          aria-expanded={open}
          onPress={() => setOpen(!open)}
        />
        {call.problem && !isLockedOut(call) && !call.findings?.some(({ stopped }) => stopped) && (
          <p className={styles.problem}>{call.problem.reason?.[language] ?? problems(`${call.problem.kind}.title`)}</p>
        )}
        {call.status === "running" && call.rowsRead !== undefined && (
          <p className={styles.scan}>{t("rowsRead", { count: call.rowsRead })}</p>
        )}
        {hasAnalysis(call) && <CallChart call={call} />}
        {hasFigure(call) && <CallWarnings call={call} />}
        {call.findings && <Findings findings={call.findings} />}
        <LockNote call={call} />
        <Facts call={call} />
      </div>
      {call.status === "pending" && Proposal && <Proposal call={call.id} />}
      {open && <CallDetails call={call} />}
    </article>
  );
});
