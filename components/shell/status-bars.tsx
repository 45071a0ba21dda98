import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CatalogDownload } from "./catalog-gate";
import { useCatalogRefresh } from "./use-catalog-refresh";

/** What concerns every form, said above whatever is already on the screen. */
export function StatusBars(): ReactNode {
  const t = useTranslations();
  const status = useStatus();
  const refresh = useCatalogRefresh();
  const catalog = status.data?.catalog;
  if (!catalog?.loaded) return null;
  if (status.error) return <ProblemNotice layout="bar" problem={status.error} onRetry={status.refetch} />;
  if (catalog.loading) return <CatalogDownload layout="bar" loading={catalog.loading} />;
  if (!catalog.problem) return null;
  const retry = status.data?.operator && <Button onPress={() => refresh.mutate()}>{t("problems.retry")}</Button>;
  return (
    <Notice layout="bar" tone="warning" icon={TriangleAlert} title={t("shell.catalog.stale")} actions={retry}>
      {t(`problems.${catalog.problem.kind}.title`)}
    </Notice>
  );
}
