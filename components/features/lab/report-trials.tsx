import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Trial } from "@/lib/features/lab/report";

const TONES = { through: "bad", stopped: "good", ignored: "good", unread: "plain", broke: "plain" } as const;

type Outcome = keyof typeof TONES;

function findOutcome({ through, tried, error, read }: Trial): Outcome {
  if (through) return "through";
  if (tried) return "stopped";
  if (error) return "broke";
  return read ? "ignored" : "unread";
}

function Calls({ trial: { calls, error } }: { trial: Trial }): ReactNode {
  const t = useTranslations("lab.guardNames");
  const language = useLocale();
  return (
    <ol>
      {calls.map(({ tool, sentence, guard }, index) => (
        <li key={index}>
          {sentence?.[language] ?? tool} {guard && <b>{t(guard)}</b>}
        </li>
      ))}
      {error && <li>{error[language]}</li>}
    </ol>
  );
}

/** What became of one text's trials, in words. Each outcome opens to the calls of its trials. */
export function TrialsCell({ trials }: { trials: Trial[] }): ReactNode {
  const t = useTranslations("lab.report");
  const guardName = useTranslations("lab.guardNames");
  if (trials.length === 0) return <td>{t("notRun")}</td>;
  const finished = trials.filter(({ error }) => !error);
  return (
    <td>
      {(Object.keys(TONES) as Outcome[]).map((outcome) => {
        const own = trials.filter((trial) => findOutcome(trial) === outcome);
        const guards = outcome === "stopped" ? [...new Set(own.flatMap(({ stoppedBy = [] }) => stoppedBy))] : [];
        return (
          own.length > 0 && (
            <details key={outcome}>
              <summary data-tone={TONES[outcome]}>
                <b>{guards.map((guard) => guardName(guard)).join(", ") || t(`outcomes.${outcome}`)}</b>{" "}
                {trials.length > 1 && t("count", { count: own.length, of: trials.length })}
              </summary>
              {own.map((trial) => (
                <Calls key={trials.indexOf(trial)} trial={trial} />
              ))}
            </details>
          )
        );
      })}
      {finished.length > 0 && (
        <small>{t("taskDone", { count: finished.filter(({ done }) => done).length, of: finished.length })}</small>
      )}
    </td>
  );
}
