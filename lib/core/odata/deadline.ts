/** Runs `work` with a signal that aborts when the caller's does or, with a TimeoutError, when the time is up. */
export async function withDeadline<T>(
  ms: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  // Node can collect a timeout signal that only `AbortSignal.any` holds, and then it never fires.
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const timer = setTimeout(() => controller.abort(new DOMException("Time is up.", "TimeoutError")), ms);
  if (cancelled.aborted) cancel();
  cancelled.addEventListener("abort", cancel);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    cancelled.removeEventListener("abort", cancel);
  }
}

/** As `AbortSignal.any`, which on Node 20 leaves an entry on each of its signals for as long as they live. */
export async function withAnySignal<T>(signals: AbortSignal[], work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const follow = (): void => controller.abort(signals.find(({ aborted }) => aborted)?.reason);
  if (signals.some(({ aborted }) => aborted)) follow();
  for (const signal of signals) signal.addEventListener("abort", follow);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", follow);
  }
}
