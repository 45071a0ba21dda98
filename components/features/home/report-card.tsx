import { Lock, TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { reportUrl } from "@/components/client/report-url";
import { Progress } from "@/components/features/reports/progress";
import { useReport } from "@/components/features/reports/use-report";
import { useOpenRows } from "@/components/form/state/use-open-rows";
import { Spinner } from "@/components/ui/loading";
import { classify } from "@/components/ui/problem-notice";
import { Exactness, ParamsUsed, ResultSummary } from "@/components/viewer/chart/result-view";
import type { ReportOffer } from "@/lib/core/analysis/offers";
import styles from "./report-card.module.css";

export function ReportCard({ report, enabled }: { report: ReportOffer; enabled: boolean }): ReactNode {
  const t = useTranslations("problems");
  const language = useLocale();
  const run = useReport(report.name, {}, enabled);
  const { result, error, progress } = run;
  const openRows = useOpenRows(result);
  const problem = error && classify(error);
  return (
    <section className={styles.card} aria-label={report.title[language]} aria-busy={progress !== undefined}>
      <header>
        <h2>
          <Link href={reportUrl(report.name)} prefetch={false} title={report.counts[language]}>
            {report.title[language]}
          </Link>
        </h2>
        {result && progress && <Spinner />}
        {result && <Exactness result={result} />}
      </header>
      {problem && (
        <p className={styles.note}>
          {problem === "form_closed" ? <Lock /> : <TriangleAlert />}
          {t(`${problem}.title`)}
        </p>
      )}
      {result ? <ResultSummary result={result} openRows={openRows} /> : <Progress run={run} />}
      {result && (
        <p className={styles.note}>
          <ParamsUsed result={result} />
        </p>
      )}
      {!(result || problem || progress) && <p className={styles.note}>{report.counts[language]}</p>}
    </section>
  );
}
