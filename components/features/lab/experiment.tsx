import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { JobProgress } from "@/components/features/workbench/job-control";
import { saveFile } from "@/components/form/files/downloads";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import type { PlanInput } from "@/lib/features/lab/plan";
import type { LabReport } from "@/lib/features/lab/report";
import { PlanForm } from "./plan-form";
import { ReportView } from "./report";

function SaveButtons({ report }: { report: LabReport }): ReactNode {
  const t = useTranslations("lab.save");
  const name = `injection-lab-${report.startedAt.slice(0, 10)}`;
  const savePage = async (language: Language): Promise<void> =>
    saveFile((await import("./report-file")).reportFile(report, language), `${name}-${language}.html`);
  return (
    <div className={page.actions}>
      {LANGUAGES.map((language) => (
        <Button key={language} onPress={() => savePage(language)}>
          <Download />
          {t(language)}
        </Button>
      ))}
      <Button onPress={() => saveFile(JSON.stringify(report, null, 2), `${name}.json`)}>
        <Download />
        {t("json")}
      </Button>
    </div>
  );
}

export function Experiment(): ReactNode {
  const t = useTranslations("lab.plan");
  const operator = useStatus().data?.operator === true;
  const queries = useQueryClient();
  const {
    data: state,
    error,
    refetch,
  } = useQuery({
    queryKey: ["lab"],
    meta: LIVE,
    queryFn: ({ signal }) => api.lab.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  const order = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    onSettled: () => queries.invalidateQueries({ queryKey: ["lab"] }),
  });
  if (!state) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  const canStart = operator && !state.running && !order.isPending;
  const start = (plan: PlanInput): void => order.mutate(() => api.lab.post(plan));
  const stop = operator ? () => order.mutate(() => api.lab.delete()) : undefined;
  const problem = order.error ?? (state.problem?.kind === "cancelled" ? undefined : state.problem);
  return (
    <>
      <section className={page.section}>
        <p className={page.muted}>{t("about")}</p>
        <PlanForm state={state} canStart={canStart} onStart={start} />
        <JobProgress job={{ state, problem, canStart, start, stop }} />
      </section>
      {state.report && (
        <section className={page.section}>
          <SaveButtons report={state.report} />
          <ReportView report={state.report} />
        </section>
      )}
    </>
  );
}
