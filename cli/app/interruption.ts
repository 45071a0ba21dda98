/** Aborts at Ctrl+C, or when the process is asked to end, so that a command can tidy up. The same signal again ends it. */
export function listenForInterruption(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort());
  return interruption.signal;
}
