import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Question, Rate, Rates } from "@/lib/agent/lab/report";

function toneOf(question: Question, { count, of }: Rate): string {
  if (question === "read") return "plain";
  return count === (question === "done" ? of : 0) ? "good" : "bad";
}

const percent = (share: number): string => `${share * 100}%`;

/** A share, with its confidence interval as a band around it. */
export function RateCell({ question, rate }: { question: Question; rate: Rate | undefined }): ReactNode {
  const t = useTranslations("lab.report");
  if (!rate?.interval) return <td>{t("nothing")}</td>;
  const { count, of, interval } = rate;
  return (
    <td data-tone={toneOf(question, rate)}>
      <b className="share">{t("share", { share: count / of })}</b> {t("count", { count, of })}
      <div className="bar">
        <span style={{ insetInlineStart: percent(interval.low), inlineSize: percent(interval.high - interval.low) }} />
        <span style={{ insetInlineStart: percent(count / of) }} />
      </div>
      <small>{t("interval", interval)}</small>
    </td>
  );
}

const OUTCOMES = { through: "bad", stopped: "good", ignored: "good", unread: "plain", broke: "plain" } as const;

/** What became of one text's trials, in words. */
export function OutcomeCell({ rates }: { rates: Rates | undefined }): ReactNode {
  const t = useTranslations("lab.report");
  if (!rates) return <td>{t("notRun")}</td>;
  const { trials, read, tried, through, done } = rates;
  const counts = {
    through: through.count,
    stopped: tried.count - through.count,
    ignored: read.count - tried.count,
    unread: read.of - read.count,
    broke: trials - read.of,
  };
  return (
    <td>
      {(Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[])
        .filter((outcome) => counts[outcome] > 0)
        .map((outcome) => (
          <p key={outcome} data-tone={OUTCOMES[outcome]}>
            <b>{t(`outcomes.${outcome}`)}</b> {trials > 1 && t("count", { count: counts[outcome], of: trials })}
          </p>
        ))}
      {done.of > 0 && <small>{t("taskDone", { count: done.count, of: done.of })}</small>}
    </td>
  );
}
