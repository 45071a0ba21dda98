import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { api } from "@/components/api/request";
import { useIsRateLimited, useRetry } from "@/components/api/status";
import type { ReportOffer } from "@/lib/core/analysis/offers";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { isFailure } from "@/lib/core/errors/failure";

const PROGRESS_MS = 700;

export interface ReportRun {
  /** Never one that is still being read. */
  result?: AnalysisResult;
  error?: Error;
  /** Set while it runs. */
  progress?: Pick<NonNullable<AnalysisResult["reading"]>, "rowsRead"> & { left?: AnalysisResult["reading"] };
  stop(): void;
  /** Goes on from where a long reading was stopped or failed. */
  retry(): void;
}

export function useReportList(): { reports?: ReportOffer[]; error: Error | null; retry(): void } {
  const { data, error, refetch } = useQuery({
    queryKey: ["forms", "reports"],
    queryFn: ({ signal }) => api.reports.get(undefined, { signal }),
  });
  return { reports: data?.reports, error, retry: () => refetch() };
}

/** Runs the reports that are on the screen again, on rows that are read anew. */
export function useRefreshReports(): () => void {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ["report"], type: "active" });
}

/** Runs a report to its end, through as many requests as its tables take. */
export function useReport(name: string, params: Record<string, string>, enabled = true): ReportRun {
  const client = useQueryClient();
  const retry = useRetry();
  const queryKey = ["report", name, params];
  const [left, setLeft] = useState<AnalysisResult["reading"]>();
  const cursor = useRef<string>(undefined);

  async function run({ signal }: { signal: AbortSignal }): Promise<AnalysisResult> {
    const isRefreshed = client.getQueryState(queryKey)?.isInvalidated;
    for (;;) {
      const request = { name, params, cursor: cursor.current, fresh: isRefreshed && !cursor.current };
      const result = await api.report.get(request, { signal }).catch((error) => {
        // A cursor that the server refuses, as after a restart, will never be good again.
        if (isFailure(error, "invalid_input")) cursor.current = undefined;
        throw error;
      });
      cursor.current = result.reading && result.nextCursor;
      setLeft(result.reading);
      if (!result.reading) return result;
    }
  }

  const staleTime = useIsRateLimited() ? Number.POSITIVE_INFINITY : 0;
  const { data, error, isFetching, refetch } = useQuery({ queryKey, queryFn: run, enabled, staleTime });
  const { data: polled } = useQuery({
    queryKey: ["report-progress", name, params],
    queryFn: ({ signal }) => api["report/progress"].get({ name, params }, { signal }),
    enabled: isFetching,
    refetchInterval: PROGRESS_MS,
    gcTime: 0,
  });
  const failed = (!isFetching && error) || undefined;
  return {
    result: failed ? undefined : data,
    error: failed,
    progress: isFetching ? { rowsRead: Math.max(polled?.rowsRead ?? 0, left?.rowsRead ?? 0), left } : undefined,
    stop: () => client.cancelQueries({ queryKey, exact: true }),
    retry: () => retry(refetch),
  };
}
