/**
 * As `AbortSignal.any`, which on Node 20 leaves an entry on each of its signals for as long as they live. It aborts with
 * a TimeoutError if that is the cause, and with an AbortError for any other, which is how a cancelled call is known.
 */
export async function withAnySignal<T>(signals: AbortSignal[], work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const follow = (): void => controller.abort(signals.find(({ reason }) => reason?.name === "TimeoutError")?.reason);
  if (signals.some(({ aborted }) => aborted)) follow();
  for (const signal of signals) signal.addEventListener("abort", follow);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", follow);
  }
}

/** Runs `work` with a signal that aborts when the caller's does or, with a TimeoutError, when the time is up. */
export function withDeadline<T>(
  ms: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(new DOMException("Time is up.", "TimeoutError")), ms);
  return withAnySignal([cancelled, clock.signal], work).finally(() => clearTimeout(timer));
}
