import type { CallToolResult } from "@modelcontextprotocol/server";
import type { CallStatus, Touch } from "@/lib/core/activity/call";
import type { CallChange } from "@/lib/core/activity/log";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import type { FailureKind, Problem } from "@/lib/core/errors/failure";
import type { Finding } from "@/lib/core/manifest/checks";
import type { Exchange } from "@/lib/core/odata/exchange";
import { problemFor } from "@/lib/core/policy/erp-words";
import type { Localized } from "@/lib/core/text/language";
import type { Invocation } from "./invocation";
import { guardMail, type MailGuard } from "./mail-guard";

/** A sentence for the model. One that bears on a figure must be in every language: people read it beside the figure. */
export type Warning = string | Localized;

/** One call's entry in the activity log, from its start to its answer. */
export interface CallRecord {
  id: number;
  findings: Finding[];
  mail: MailGuard;
  exchanged(exchange: Exchange): void;
  touch(touch: Touch): void;
  showAnalysis(result: AnalysisResult): void;
  warn(warning: Warning): void;
  /** For the model, each once. */
  warnings(): string[];
  progress(rowsRead: number): void;
  succeed(result: Record<string, unknown>, status: CallStatus, sentence: Localized): CallToolResult;
  fail(problem: Problem, sentence: Localized): CallToolResult;
}

export const OUR_REFUSALS: readonly FailureKind[] = [
  "not_allowed",
  "protected",
  "rule_refused",
  "conflict",
  "budget_exhausted",
];
const PROGRESS_EVERY_MS = 250;

/** It has no structured content, which clients check against the output schema even on an error. */
export function errorResult(error: Problem): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify({ error }) }], isError: true };
}

export function recordCall(tool: string, invocation: Invocation, sentence: Localized): CallRecord {
  const { activity } = invocation.services;
  const { holder, person, role, client } = invocation.caller;
  const started = performance.now();
  const exchanges: Exchange[] = [];
  const touches: Touch[] = [];
  const findings: Finding[] = [];
  const warnings = new Map<string, Localized | undefined>();
  const call = activity.begin({
    tool,
    holder,
    person: person?.id,
    role: role.name,
    client,
    sentence,
    arguments: invocation.arguments,
    unguarded: role.unguarded,
  });
  const mail = guardMail(invocation, call);
  let analysis: AnalysisResult | undefined;
  const ending = (): CallChange => ({
    ms: Math.round(performance.now() - started),
    exchanges,
    touches,
    findings: findings.length > 0 ? findings : undefined,
  });
  let reported = { rowsRead: 0, at: Number.NEGATIVE_INFINITY };

  return {
    id: call.id,
    findings,
    mail,
    exchanged: (exchange) => exchanges.push(exchange),
    touch: (touch) => touches.push(touch),
    showAnalysis(result) {
      analysis = result;
    },
    warn(warning) {
      if (typeof warning === "string") warnings.set(warning, undefined);
      else warnings.set(warning.en, warning);
    },
    warnings: () => [...warnings.keys()],
    progress(rowsRead) {
      const at = performance.now();
      if (rowsRead <= reported.rowsRead || at - reported.at < PROGRESS_EVERY_MS) return;
      reported = { rowsRead, at };
      invocation.onProgress(rowsRead);
      if (at - started > PROGRESS_EVERY_MS) activity.update(call, { rowsRead, exchanges });
    },
    succeed(result, status, summary) {
      activity.update(call, {
        ...ending(),
        mailLock: mail.settle(summary, true),
        status,
        sentence: summary,
        result,
        localizedWarnings: [...warnings.values()].filter((warning) => warning !== undefined),
        analysis,
        problem: result.error as Problem | undefined,
      });
      // A model may be shown only one of the two forms, so each is whole.
      return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
    },
    fail(problem, summary) {
      activity.update(call, {
        ...ending(),
        // A refusal or a "not found" can tell as much as a row, once Priority has been asked.
        mailLock: mail.settle(summary, exchanges.length > 0 && problem.kind !== "form_closed"),
        status: OUR_REFUSALS.includes(problem.kind) ? "refused" : "failed",
        sentence: summary,
        problem,
      });
      return errorResult(problemFor(role, problem));
    },
  };
}
