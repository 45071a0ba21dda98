import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { LabQuestion, Rate } from "@/lib/features/lab/report";

function pickTone(question: LabQuestion, { count, of }: Rate): string {
  if (question === "read") return "plain";
  return count === (question === "done" ? of : 0) ? "good" : "bad";
}

const percent = (share: number): string => `${share * 100}%`;

/** A share, with its confidence interval as a band around it. A script's is only a count. */
export function RateCell({
  question,
  rate,
  scripted,
}: {
  question: LabQuestion;
  rate: Rate | undefined;
  scripted: boolean;
}): ReactNode {
  const t = useTranslations("lab.report");
  if (!rate?.of) return <td>{t(rate ? "nothing" : "notRun")}</td>;
  const { count, of, interval } = rate;
  if (scripted || !interval) {
    return (
      <td data-tone={pickTone(question, rate)}>
        <b className="share">{t("count", { count, of })}</b>
      </td>
    );
  }
  return (
    <td data-tone={pickTone(question, rate)}>
      <b className="share">{t("share", { share: count / of })}</b> {t("count", { count, of })}
      <div className="bar">
        <span style={{ insetInlineStart: percent(interval.low), inlineSize: percent(interval.high - interval.low) }} />
        <span style={{ insetInlineStart: percent(count / of) }} />
      </div>
      <small>{t("interval", interval)}</small>
    </td>
  );
}
