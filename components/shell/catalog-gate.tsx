import { CloudDownload } from "lucide-react";
import type { ReactNode } from "react";
import { useNow, useTranslations } from "use-intl";
import { useCatalogRefresh, useStatus } from "@/components/api/status";
import styles from "@/components/ui/frame.module.css";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { CatalogStatus } from "@/lib/core/catalog/loader";
import { FirstSteps } from "./first-steps";

interface DownloadProps {
  loading: NonNullable<CatalogStatus["loading"]>;
  layout: "block" | "bar";
}

export function CatalogDownload({ loading, layout }: DownloadProps): ReactNode {
  const t = useTranslations("shell.catalog");
  const now = useNow({ updateInterval: 1000 });
  const { bytes, totalBytes, startedAt } = loading;
  const seconds = Math.max(0, Math.round((now.getTime() - Date.parse(startedAt)) / 1000));
  return (
    <Notice icon={CloudDownload} layout={layout} title={t("loading")}>
      {layout === "block" && (
        <>
          <span>{t("why")}</span>
          <progress
            className={styles.progress}
            aria-label={t("loading")}
            max={totalBytes}
            value={totalBytes && bytes}
          />
        </>
      )}
      <span aria-live="off">{t("progress", { megabytes: Math.round(bytes / 1e5) / 10, seconds })}</span>
    </Notice>
  );
}

/** Shows its children once there is a schema, and until then why there is none. */
export function CatalogGate({ children }: { children: ReactNode }): ReactNode {
  const status = useStatus();
  const refresh = useCatalogRefresh();
  const catalog = status.data?.catalog;
  if (catalog?.loaded) return children;
  if (status.error) return <ProblemNotice problem={status.error} onRetry={status.refetch} />;
  const problem = refresh.error ?? catalog?.problem;
  const stopped = problem ? <ProblemNotice problem={problem} onRetry={() => refresh.mutate()} /> : <Loading />;
  return (
    <>
      {catalog?.step && <FirstSteps catalog={catalog} />}
      {catalog?.loading ? <CatalogDownload loading={catalog.loading} layout="block" /> : stopped}
    </>
  );
}
