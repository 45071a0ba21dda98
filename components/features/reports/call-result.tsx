import { useQuery } from "@tanstack/react-query";
import { SearchX, SlidersHorizontal } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { reportUrl } from "@/components/client/report-url";
import { useOpenRows } from "@/components/form/state/use-open-rows";
import { IconButton } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Exactness, ParamsUsed, ResultBar, ResultView, useResultTitle } from "@/components/viewer/chart/result-view";
import { mainTouch } from "@/components/viewer/touches";
import { formPathId } from "@/lib/core/catalog/address";
import { DownloadButton } from "./download-button";
import styles from "./reports.module.css";

/** What an agent's report or query gave, from the log: showing it costs no ERP call. */
export function CallResult({ id }: { id: number }): ReactNode {
  const t = useTranslations("reports");
  const router = useRouter();
  const {
    data: call,
    error,
    refetch,
  } = useQuery({
    queryKey: ["call", id],
    queryFn: ({ signal }) => api.call.get({ id }, { signal }),
  });
  const result = call?.analysis;
  const title = useResultTitle(result);
  const openRows = useOpenRows(result);
  if (error) return <ProblemNotice problem={error} onRetry={() => refetch()} />;
  if (!call) return <Loading />;
  if (!result) return <Notice icon={SearchX} title={t("noResult")} />;
  const { report } = result;
  const touch = mainTouch(call);
  return (
    <div className={styles.report}>
      <ResultBar title={title}>
        <Exactness result={result} />
        <ParamsUsed result={result} />
        <div className={styles.actions}>
          {report && (
            <IconButton
              icon={SlidersHorizontal}
              label={t("change")}
              onPress={() => router.push(reportUrl(report.name, report.params))}
            />
          )}
          <DownloadButton result={result} />
        </div>
      </ResultBar>
      <ResultView result={result} openRows={openRows} pathId={touch && formPathId(touch)} />
    </div>
  );
}
