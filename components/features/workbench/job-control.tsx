import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Square } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { useRetry, useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Problem } from "@/lib/core/errors/failure";
import type { JobStatus } from "@/lib/features/job";
import styles from "./workbench.module.css";

interface JobRoutes<State, Input> {
  get(): Promise<State>;
  post(input: Input): Promise<void>;
  delete(): Promise<void>;
}

interface JobControl<State, Input> {
  state?: State;
  problem?: Problem | Error;
  canStart: boolean;
  start(input: Input): void;
  /** Missing for one who may only look. */
  stop?(): void;
}

/** The server's long work of this name, whoever started it. */
export function useJob<State extends JobStatus, Input>(
  name: string,
  routes: JobRoutes<State, Input>,
): JobControl<State, Input> {
  const client = useQueryClient();
  const retry = useRetry();
  const operator = useStatus().data?.operator === true;
  const { data: state, error } = useQuery({
    queryKey: [name],
    meta: LIVE,
    queryFn: () => routes.get(),
    refetchOnMount: "always",
  });
  const order = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    onSettled: () => client.invalidateQueries({ queryKey: [name] }),
  });
  return {
    state,
    problem: error ?? order.error ?? (state?.problem?.kind === "cancelled" ? undefined : state?.problem),
    canStart: operator && state?.running === false && !order.isPending,
    start: (input) => retry(() => order.mutate(() => routes.post(input))),
    stop: operator ? () => order.mutate(() => routes.delete()) : undefined,
  };
}

export function JobProgress({ job: { state, problem, stop } }: { job: JobControl<JobStatus, never> }): ReactNode {
  const t = useTranslations("workbench");
  if (!state?.running) return problem && <ProblemNotice layout="bar" problem={problem} />;
  const { done, total } = state;
  const text = total > 0 ? t("progress", { done, total }) : t("starting");
  return (
    <div className={styles.progress}>
      <progress aria-label={text} max={total || undefined} value={total > 0 ? done : undefined} />
      <span>{text}</span>
      {stop && (
        <Button onPress={stop}>
          <Square />
          {t("stop")}
        </Button>
      )}
    </div>
  );
}
