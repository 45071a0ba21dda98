import { useQueries } from "@tanstack/react-query";
import { Bot, Database, type LucideIcon, MessagesSquare, Stethoscope, Video } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { QuotedText } from "@/components/ui/problem-text";
import { textIn } from "@/lib/core/activity/conversation";
import { CHECK_IDS, type CheckId, type CheckResult } from "@/lib/features/meeting/checks/finding";
import styles from "./meeting.module.css";

const ICONS: Record<CheckId, LucideIcon> = { erp: Database, agent: Bot, model: MessagesSquare, video: Video };

function Part({ id, finding, asked }: { id: CheckId; finding?: CheckResult; asked: boolean }): ReactNode {
  const t = useTranslations("demo");
  const language = useLocale();
  const state = finding?.state ?? (asked ? "checking" : "unchecked");
  const Icon = ICONS[id];
  return (
    <li data-check={id} data-state={state}>
      <header>
        <Icon />
        <strong>{t(`check.parts.${id}`)}</strong>
        <span>{t(`check.states.${state}`)}</span>
      </header>
      {finding && (
        <div>
          {typeof finding.note === "string" ? t(`notes.${finding.note}`) : finding.note[language]}{" "}
          <QuotedText text={textIn(finding.detail ?? "", language)} />
        </div>
      )}
    </li>
  );
}

/** Runs only when asked, since it calls the ERP and the model's server, and keeps no finding for a later visit. */
export function MeetingCheck(): ReactNode {
  const t = useTranslations("demo.check");
  const titleId = useId();
  const [askedAt, setAskedAt] = useState<number>();
  const checks = useQueries({
    queries: CHECK_IDS.map((id) => ({
      queryKey: ["meeting-check", id, askedAt],
      queryFn: () =>
        api["meeting/check"]
          .post({ id })
          .catch(({ message }: Error): CheckResult => ({ state: "failed", note: "failed", detail: message })),
      enabled: askedAt !== undefined,
      staleTime: Number.POSITIVE_INFINITY,
    })),
  });
  return (
    <section className={styles.check} aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{t("title")}</h2>
        <Button isPending={checks.some((check) => check.isFetching)} onPress={() => setAskedAt(Date.now())}>
          <Stethoscope />
          {t("run")}
        </Button>
      </header>
      <ul aria-live="polite">
        {CHECK_IDS.map((id, index) => (
          <Part key={id} id={id} finding={checks[index]?.data} asked={askedAt !== undefined} />
        ))}
      </ul>
    </section>
  );
}
