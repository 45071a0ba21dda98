import { Hourglass, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { useCatalogRefresh, useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CatalogDownload } from "./catalog-gate";

function CatalogBar(): ReactNode {
  const t = useTranslations();
  const status = useStatus();
  const refresh = useCatalogRefresh();
  const catalog = status.data?.catalog;
  if (!catalog?.loaded) return null;
  if (status.error) return <ProblemNotice layout="bar" problem={status.error} onRetry={status.refetch} />;
  if (catalog.loading) return <CatalogDownload layout="bar" loading={catalog.loading} />;
  if (!catalog.problem) return null;
  const retry = status.data?.operator && <Button onPress={() => refresh.mutate()}>{t("problems.retry")}</Button>;
  const title = t(catalog.loaded.partial ? "tenant.partial" : "shell.catalog.stale");
  return (
    <Notice layout="bar" tone="warning" icon={TriangleAlert} title={title} actions={retry}>
      {t(`problems.${catalog.problem.kind}.title`)}
    </Notice>
  );
}

function SimulatorLossBar(): ReactNode {
  const t = useTranslations("shell");
  const loss = useStatus().data?.simulatorLoss;
  const [isClosed, setClosed] = useState(false);
  if (!loss || isClosed) return null;
  const close = <Button onPress={() => setClosed(true)}>{t("close")}</Button>;
  return (
    <Notice layout="bar" tone="warning" icon={TriangleAlert} title={t(`simulatorLoss.${loss.cause}`)} actions={close}>
      {t(loss.listedIn ? "simulatorLoss.listedIn" : "simulatorLoss.marked")} <bdi dir="ltr">{loss.listedIn}</bdi>{" "}
      {loss.keptAs && t("simulatorLoss.keptAs")} <bdi dir="ltr">{loss.keptAs}</bdi>
    </Notice>
  );
}

/** What concerns every form, said above whatever is already on the screen. */
export function StatusBars(): ReactNode {
  const t = useTranslations("tenant");
  const status = useStatus().data;
  const problem = status?.storageProblem;
  return (
    <>
      {problem && <ProblemNotice layout="bar" problem={problem} />}
      {status?.erp.throttled && <Notice layout="bar" tone="warning" icon={Hourglass} title={t("waiting")} />}
      <SimulatorLossBar />
      <CatalogBar />
    </>
  );
}
