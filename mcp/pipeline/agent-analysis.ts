import type { Analysis, OpenResult } from "@/lib/core/analysis/analysis";
import type { Offers } from "@/lib/core/analysis/offers";
import type { ReportRequest, SqlRequest } from "@/lib/core/analysis/questions";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import type { AnalysisContext } from "@/lib/core/analysis/run-query";
import { listFieldsRead } from "@/lib/core/analysis/table";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { CallRecord } from "./call-record";
import type { Invocation } from "./invocation";
import { rowLimitWarnings } from "./row-limit-warning";

/** Reports and SQL as one agent. Which forms they read is known only as they run, so they tell the mail lock then. */
export interface AgentAnalysis {
  /** Only those for which the role has a tool. */
  list(about?: Parameters<Analysis["list"]>[1]): Offers;
  runReport(request: ReportRequest): Promise<OpenResult>;
  analyze(request: SqlRequest): Promise<OpenResult>;
  /** Keeps a result in the call's entry of the log, for the panel and for replays. */
  show(result: AnalysisResult): void;
}

export function createAgentAnalysis(
  { services: { analysis }, granted }: Invocation,
  record: CallRecord,
  queryContext: QueryContext & { catalog: LoadedCatalog },
): AgentAnalysis {
  const touched = new Set<string>();
  const context: AnalysisContext & typeof queryContext = {
    ...queryContext,
    onPlan(reads) {
      record.mail.markPendingRead(reads.flatMap(({ plan }) => listFieldsRead(plan)));
      for (const { plan, isMain } of reads) {
        rowLimitWarnings([plan.selection.formPath.form, plan.selection.lines?.subform]).forEach(record.warn);
        const { name: form } = plan.selection.formPath.form;
        if (isMain && !touched.has(form))
          record.touch({ parents: [], form, mark: "read", fields: plan.table.fields, rows: [] });
        if (isMain) touched.add(form);
      }
    },
    onRows: record.mail.markRevealed,
  };
  return {
    list(about) {
      const { datasets, reports } = analysis.list(queryContext.catalog, about);
      return {
        datasets: granted.includes("analyze") ? datasets : [],
        reports: granted.includes("run_report") ? reports : [],
      };
    },
    runReport: (request) => analysis.runReport(context, request),
    analyze: (request) => analysis.analyze(context, request),
    show: record.showAnalysis,
  };
}
