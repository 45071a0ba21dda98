import { RefreshCw } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { useIsRateLimited } from "@/components/api/status";
import { REPORTS_PATH } from "@/components/client/report-url";
import { useRefreshReports, useReportList } from "@/components/features/reports/use-report";
import { Button } from "@/components/ui/button";
import styles from "./home.module.css";
import { ReportCard } from "./report-card";

/** Those of them that the company has, and that need no parameter. */
const SHOWN = ["sales_by_month", "aging", "margin", "shortages"];

/** The page's heading with the main reports under it. Where calls are scarce, they run only when a person asks. */
export function ReportCards({ title }: { title: string }): ReactNode {
  const t = useTranslations("home");
  const refresh = useRefreshReports();
  const [asked, setAsked] = useState(false);
  const enabled = !useIsRateLimited() || asked;
  const { reports = [] } = useReportList();
  const shown = SHOWN.flatMap((name) => reports.find((report) => report.name === name) ?? []).filter(({ params }) =>
    params.every((param) => !param.required || param.default),
  );
  return (
    <>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {shown.length > 0 && (
          <>
            {!enabled && <p>{t("onRequest")}</p>}
            <Link href={REPORTS_PATH}>{t("allReports")}</Link>
            <Button variant={enabled ? "quiet" : "primary"} onPress={enabled ? refresh : () => setAsked(true)}>
              <RefreshCw />
              {t(enabled ? "refresh" : "read")}
            </Button>
          </>
        )}
      </div>
      <div className={styles.reports}>
        {shown.map((report) => (
          <ReportCard key={report.name} report={report} enabled={enabled} />
        ))}
      </div>
    </>
  );
}
