import type { Row } from "@/lib/core/catalog/address";
import { withDeadline } from "@/lib/core/odata/deadline";
import { type Erp, isOutOfTime } from "@/lib/core/odata/erp";
import { isErpFailure, parseRefusal } from "@/lib/core/odata/errors";
import type { Answer } from "@/lib/core/odata/transport";

/**
 * `refused` is Priority's no to this request, and `crashed` its 500. `broken` is an answer that stops midway, and
 * `dropped` a connection that closed before one. `unanswered` says nothing of the request: a time-out, a 429, a gateway.
 */
export type RequestOutcome = "answered" | "refused" | "crashed" | "broken" | "dropped" | "unanswered";

/** One GET that was sent as it stands, and what came back. */
export interface RequestTrial {
  path: string;
  outcome: RequestOutcome;
  status?: number;
  rows?: number;
  /** The answer's start and end, or why there was none. */
  excerpt: string;
}

export interface Tried {
  trial: RequestTrial;
  body: Record<string, unknown>;
  rows: Row[];
}

export interface Patience {
  signal: AbortSignal;
  ms: number;
  urgent: boolean;
}

const HEAD = 260;
const TAIL = 100;

function classifyStatus(status: number): RequestOutcome {
  if (status === 500) return "crashed";
  return status === 501 || (status >= 400 && status < 500 && status !== 408 && status !== 429)
    ? "refused"
    : "unanswered";
}

function tried(path: string, { status, text }: Answer): Tried {
  const excerpt = text.length > HEAD + TAIL ? `${text.slice(0, HEAD)} … ${text.slice(-TAIL)}` : text;
  const trial = { path, status, excerpt };
  if (status >= 300) {
    const refusal = parseRefusal(status, text);
    if (refusal.kind === "auth_failed" || refusal.kind === "form_closed") throw refusal;
    return { trial: { ...trial, outcome: classifyStatus(status) }, body: {}, rows: [] };
  }
  try {
    const body = JSON.parse(text);
    const rows: Row[] | undefined = Array.isArray(body.value) ? body.value : undefined;
    return { trial: { ...trial, outcome: "answered", rows: rows?.length }, body, rows: rows ?? [] };
  } catch {
    return { trial: { ...trial, outcome: "broken" }, body: {}, rows: [] };
  }
}

/** Sends a read once, with none of our safeguards. Only a refused login, a closed form or a cancellation throws. */
export function sendPlainly(erp: Erp, path: string, { signal: cancelled, ms, urgent }: Patience): Promise<Tried> {
  return withDeadline(ms, cancelled, async (signal) => {
    const answer = await erp.raw({ method: "GET", path }, { signal, urgent }).catch((error: unknown) => {
      if (!isErpFailure(error) || error.kind === "auth_failed") throw error;
      return error;
    });
    if (!(answer instanceof Error)) return tried(path, answer);
    const { kind, delivery, status, message } = answer;
    const dropped = delivery === "lost" && !isOutOfTime({ signal });
    const outcome = kind === "bad_response" ? "broken" : dropped ? "dropped" : "unanswered";
    return { trial: { path, outcome, status, excerpt: message }, body: {}, rows: [] };
  });
}
