import { CirclePause, RefreshCw, TextCursorInput } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { REPORTS_PATH, reportUrl } from "@/components/client/report-url";
import { useOpenRows } from "@/components/form/state/use-open-rows";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Exactness, ResultBar, ResultView } from "@/components/viewer/chart/result-view";
import type { ReportOffer } from "@/lib/core/analysis/offers";
import { DownloadButton } from "./download-button";
import { ParamsForm } from "./params-form";
import { Progress } from "./progress";
import styles from "./reports.module.css";
import { useRefreshReports, useReport } from "./use-report";

/** One report, run with the parameters that the address holds. */
export function ReportPage({ report, params }: { report: ReportOffer; params: Record<string, string> }): ReactNode {
  const t = useTranslations("reports");
  const language = useLocale();
  const lacking = report.params.find((param) => param.required && !(params[param.name] ?? param.default));
  const run = useReport(report.name, params, !lacking);
  const refresh = useRefreshReports();
  const { result, error, progress } = run;
  const openRows = useOpenRows(result);

  function runWith(given: Record<string, string>): void {
    const url = reportUrl(report.name, given);
    if (url === reportUrl(report.name, params)) run.retry();
    else history.pushState(null, "", url);
  }

  const title = (
    <>
      <Link className={styles.back} href={REPORTS_PATH}>
        {t("title")}
      </Link>
      {report.title[language]}
    </>
  );
  return (
    <div className={styles.report} aria-busy={progress !== undefined}>
      <ResultBar title={title}>
        {result && <Exactness result={result} />}
        {result && (
          <div className={styles.actions}>
            {progress ? <Progress run={run} /> : <IconButton icon={RefreshCw} label={t("refresh")} onPress={refresh} />}
            <DownloadButton result={result} />
          </div>
        )}
      </ResultBar>
      <ParamsForm report={report} params={params} onRun={runWith} />
      {lacking && <Notice icon={TextCursorInput} title={t("needs", { label: lacking.label[language] })} />}
      {error && <ProblemNotice problem={error} onRetry={run.retry} />}
      {result ? <ResultView result={result} openRows={openRows} /> : <Progress run={run} />}
      {!(lacking || error || result || progress) && (
        <Notice icon={CirclePause} title={t("stopped")} actions={<Button onPress={run.retry}>{t("resume")}</Button>} />
      )}
    </div>
  );
}
