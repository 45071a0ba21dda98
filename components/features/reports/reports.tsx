"use client";

import { ChartBar, ChartBarStacked, ChartLine, SearchX, Table } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { readReportParams, reportUrl } from "@/components/client/report-url";
import { CatalogGate } from "@/components/shell/catalog-gate";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CallResult } from "./call-result";
import { ReportPage } from "./report-page";
import styles from "./reports.module.css";
import { useReportList } from "./use-report";

const ICONS = { bar: ChartBar, stacked_bar: ChartBarStacked, line: ChartLine };

/** The report that the address names, or else all that there are. */
function ChosenReport(): ReactNode {
  const t = useTranslations("reports");
  const language = useLocale();
  const search = useSearchParams();
  const { reports, error, retry } = useReportList();
  if (error) return <ProblemNotice problem={error} onRetry={retry} />;
  if (!reports) return <Loading />;
  const asked = search.get("name");
  const chosen = reports.find(({ name }) => name === asked);
  if (chosen) return <ReportPage key={search.toString()} report={chosen} params={readReportParams(search)} />;
  return (
    <Page title={t("title")} intro={t(reports.length > 0 ? "intro" : "noReports")}>
      {asked && <Notice icon={SearchX} tone="warning" layout="bar" title={t("unknown")} />}
      <div className={styles.list}>
        {reports.map(({ name, title, counts, chart }) => {
          const Icon = chart ? ICONS[chart.type] : Table;
          return (
            <Link key={name} href={reportUrl(name)} prefetch={false}>
              <h2>
                <Icon className="mirrored" />
                {title[language]}
              </h2>
              <p>{counts[language]}</p>
            </Link>
          );
        })}
      </div>
    </Page>
  );
}

export function Reports(): ReactNode {
  const call = useSearchParams().get("call");
  if (call) return <CallResult key={call} id={Number(call)} />;
  return (
    <CatalogGate>
      <ChosenReport />
    </CatalogGate>
  );
}
