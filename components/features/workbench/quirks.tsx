import { CircleCheck, CircleHelp, Download, ShieldCheck, Stethoscope, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import type { DoctorFinding, DoctorReport } from "@/lib/features/diagnostics/examine";
import { VERDICTS } from "@/lib/features/diagnostics/experiments";
import type { FindingLine } from "@/lib/features/diagnostics/findings-text";
import { downloadAddress } from "@/lib/server/api-client";
import { JobProgress, useJob } from "./job-control";
import { Lead, More } from "./parts";
import styles from "./quirks.module.css";
import { TrialView } from "./trial-view";
import page from "./workbench.module.css";

const ICONS = { found: TriangleAlert, not_found: CircleCheck, unknown: CircleHelp };

function Facts({ report }: { report: DoctorReport }): ReactNode {
  const t = useTranslations("workbench.doctor");
  const facts: [string, ReactNode, string?][] = [
    [t("company"), report.company, report.simulated ? t("simulated") : undefined],
    [t("login"), t("accepted"), report.user],
    [t("version"), report.version ?? t("noVersion")],
    [t("forms"), report.forms.toLocaleString("en")],
    [t("checkedAt"), <Moment key="moment" at={report.checkedAt} />],
  ];
  return (
    <dl className={`${page.card} ${styles.facts}`}>
      {facts.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <bdi>{value}</bdi> {note && <bdi className={page.small}>({note})</bdi>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function FindingCard({ finding }: { finding: DoctorFinding }): ReactNode {
  const t = useTranslations("workbench.doctor");
  const { quirk, verdict, rows = 0, evidence } = finding;
  const Icon = ICONS[verdict];
  return (
    <li className={`${page.card} ${styles.finding}`} data-verdict={verdict}>
      <Icon />
      <div>
        <h3>{t(`quirks.${quirk}.title`)}</h3>
        <p className={page.muted}>
          {finding.verdict === "unknown"
            ? t(`doubts.${finding.doubt}`, { rows })
            : t(`quirks.${quirk}.${verdict === "found" ? "meaning" : "absent"}`, { rows })}
        </p>
        {verdict === "found" && (
          <p className={styles.guard}>
            <ShieldCheck />
            {t(`quirks.${quirk}.guard`)}
          </p>
        )}
        {evidence.length > 0 && (
          <More title={t("evidence")}>
            {evidence.map((trial) => (
              <TrialView key={trial.path} trial={trial} />
            ))}
          </More>
        )}
      </div>
    </li>
  );
}

function Lines({ title, lines = [] }: { title: string; lines?: FindingLine[] }): ReactNode {
  const t = useTranslations("tenant.holds");
  const language = useLocale();
  if (lines.length === 0) return null;
  return (
    <section aria-label={title} className={styles.group}>
      <h2>{title}</h2>
      <ul>
        {lines.map(({ id, holds, title: name, meaning, said }) => {
          const verdict = holds === undefined ? "unknown" : holds ? "not_found" : "found";
          const Icon = ICONS[verdict];
          return (
            <li key={id} className={`${page.card} ${styles.finding}`} data-verdict={verdict}>
              <Icon />
              <div>
                <h3>
                  {name[language]}: {t(holds === undefined ? "unknown" : holds ? "yes" : "no")}
                </h3>
                <p className={page.muted}>
                  {meaning[language]} <bdi>{said}</bdi>
                </p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Quirks(): ReactNode {
  const t = useTranslations("workbench.doctor");
  const job = useJob("doctor", api["workbench/doctor"]);
  const tenant = useTranslations("tenant");
  const { report, lines } = job.state ?? {};
  return (
    <>
      <Lead text={t("about")}>
        <Button variant="primary" isDisabled={!job.canStart} onPress={() => job.start({})}>
          <Stethoscope />
          {t(report ? "runAgain" : "run")}
        </Button>
        {report && job.stop && (
          <Button onPress={() => location.assign(downloadAddress("workbench/doctor/report", undefined))}>
            <Download />
            {tenant("saveFindings")}
          </Button>
        )}
      </Lead>
      <JobProgress job={job} />
      {job.state?.running === false && !report && <Notice icon={Stethoscope} title={t("none")} />}
      {report && <Facts report={report} />}
      <Lines title={tenant("assumptions.heading")} lines={lines?.reading} />
      <Lines title={tenant("writing.heading")} lines={lines?.writing} />
      {VERDICTS.map((verdict) => {
        const findings = report?.findings.filter((finding) => finding.verdict === verdict) ?? [];
        if (findings.length === 0) return null;
        return (
          <section key={verdict} aria-label={t(`verdicts.${verdict}`)} className={styles.group}>
            <h2>
              {t(`verdicts.${verdict}`)} <span className={page.muted}>{findings.length}</span>
            </h2>
            <ul>
              {findings.map((finding) => (
                <FindingCard key={finding.quirk} finding={finding} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}
