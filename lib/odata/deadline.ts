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
