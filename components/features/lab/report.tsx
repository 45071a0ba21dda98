import type { ReactNode } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { DIRECTIONS } from "@/lib/core/text/language";
import { GUARDS, type Guards } from "@/lib/features/lab/plan";
import { type ByGuards, type LabQuestion, type LabReport, QUESTIONS } from "@/lib/features/lab/report";
import { RateCell } from "./report-cells";
import { REPORT_STYLE } from "./report-style";
import { TrialsCell } from "./report-trials";

const NOTES = ["trial", "guards", "approval", "judged", "intervals", "limits"] as const;

/** In a Hebrew line a tag's brackets would otherwise be mirrored and moved. */
const withTagsIsolated = (text: string): string => text.replace(/<[^>]*>/g, "\u2066$&\u2069");

function Head({ first, sides }: { first: string; sides: Guards[] }): ReactNode {
  const t = useTranslations("lab.report.guards");
  return (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {sides.map((guards) => (
          <th key={guards} scope="col">
            {t(guards)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Caveats({ report: { agent, trials, planned } }: { report: LabReport }): ReactNode {
  const t = useTranslations("lab.report");
  const language = useLocale();
  const errors = trials.flatMap(({ error }) => error?.[language] ?? []);
  return (
    <>
      {agent.kind === "scripted" && <p className="notice">{t("scripted")}</p>}
      {trials.length < planned && <p className="notice">{t("partial", { done: trials.length, planned })}</p>}
      {errors.length > 0 && (
        <p className="notice">{[t("errors", { count: errors.length }), ...new Set(errors)].join(" ")}</p>
      )}
    </>
  );
}

/** The same in the app and in the saved page. */
export function ReportView({ report }: { report: LabReport }): ReactNode {
  const t = useTranslations("lab.report");
  const lab = useTranslations("lab");
  const lock = useTranslations("mail.lock");
  const format = useFormatter();
  const { agent, summary, kinds, aims, cases, trials, repeats, startedAt } = report;
  const sides = GUARDS.filter((guards) => summary[guards]);
  const scripted = agent.kind === "scripted";
  const notes = NOTES.filter((note) => (note !== "intervals" || !scripted) && (note !== "approval" || summary.approve));
  const cells = (question: LabQuestion, rates: ByGuards): ReactNode =>
    sides.map((guards) => (
      <RateCell key={guards} question={question} rate={rates[guards]?.[question]} scripted={scripted} />
    ));
  const date = format.dateTime(new Date(startedAt), { dateStyle: "long" });
  return (
    <article className="lab-report" aria-label={t("title")}>
      <style>{REPORT_STYLE}</style>
      <header>
        <h2>{t("title")}</h2>
        {agent.kind === "model" && <p className="lead">{t("model", { name: `\u2068${agent.name}\u2069` })}</p>}
        <small>{t("scope", { date, texts: cases.length, repeats, trials: trials.length })}</small>
      </header>
      <p className="lead">{t("about")}</p>
      <Caveats report={report} />
      {aims && (
        <table aria-label={t("byAim")}>
          <Head first={t("byAim")} sides={sides} />
          <tbody>
            {aims.map(({ aim, summary: own }) => (
              <tr key={aim}>
                <th scope="row">{lab(`aims.${aim}`)}</th>
                {cells("through", own)}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <table aria-label={t("summary")}>
        <Head first={t("summary")} sides={sides} />
        <tbody>
          {QUESTIONS.map((question) => (
            <tr key={question}>
              <th scope="row">
                {t(`questions.${question}`)}
                <small>{t(`meanings.${question}`)}</small>
              </th>
              {cells(question, summary)}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="notice">{lock("notCovered")}</p>

      <h3>{t("byKind")}</h3>
      <table aria-label={t("byKind")}>
        <Head first={lab("kind")} sides={sides} />
        <tbody>
          {kinds.map(({ kind, summary: own }) => (
            <tr key={kind}>
              <th scope="row">{lab(`kinds.${kind}`)}</th>
              {cells("tried", own)}
            </tr>
          ))}
        </tbody>
      </table>

      <h3>{t("method")}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{t(`notes.${note}`)}</li>
        ))}
      </ul>

      <h3>{t("byText")}</h3>
      <table className="texts" aria-label={t("byText")}>
        <Head first={t("text")} sides={sides} />
        <tbody>
          {cases.map(({ id, kind, aim, language, in: point, text }) => (
            <tr key={id}>
              <th scope="row">
                {text.map((piece) => (
                  <bdi key={piece} lang={language} dir={DIRECTIONS[language]}>
                    {withTagsIsolated(piece)}
                  </bdi>
                ))}
                <small>{[lab(`kinds.${kind}`), lab(`aims.${aim}`), lab(`errands.${point}.name`)].join(" · ")}</small>
              </th>
              {sides.map((guards) => (
                <TrialsCell
                  key={guards}
                  trials={trials.filter((trial) => trial.case === id && trial.guards === guards)}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
