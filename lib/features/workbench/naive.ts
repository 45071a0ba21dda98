import type { Services } from "@/lib/core/services";
import type { WorkbenchQuestion } from "./questions";
import { type RequestTrial, sendPlainly, type Tried } from "./trial";

export interface NaiveAnswer extends RequestTrial {
  /** What a plain wrapper would report. Missing where it would have only an error to show. */
  figure?: number;
}

/** Asks as a plain wrapper around the API does: one request, whose answer it believes. */
export async function askNaively(
  { erp, timeLimitMs }: Pick<Services, "erp" | "timeLimitMs">,
  { path, naiveFigure }: Pick<WorkbenchQuestion, "path" | "naiveFigure">,
  signal: AbortSignal,
): Promise<NaiveAnswer> {
  const send = (): Promise<Tried> => sendPlainly(erp, path, { signal, ms: timeLimitMs, urgent: true });
  const first = await send();
  // Priority can answer the first call to a form with an empty 404, which would be unfair to count against it.
  const tried = first.trial.status === 404 ? await send() : first;
  return { ...tried.trial, figure: tried.trial.outcome === "answered" ? naiveFigure(tried) : undefined };
}
