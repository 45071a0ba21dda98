import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "@/lib/core/errors/failure";
import type { JobStatus } from "@/lib/features/job";
import type { Joined } from "./join";

const LOOK_EVERY_MS = 150;
// Where lines pile up in a log, they come less often.
const LOG_EVERY_MS = 2000;

/** One line on stderr, which a terminal rewrites. */
export function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  let shown = { text: "", at: Number.NEGATIVE_INFINITY };
  return {
    show(text) {
      if (text === shown.text || (!stderr.isTTY && performance.now() - shown.at <= LOG_EVERY_MS)) return;
      stderr.write(stderr.isTTY ? `\r${text}\x1b[K` : `${text}\n`);
      shown = { text, at: performance.now() };
    },
    clear() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}

/** Shows on stderr what `describe` says, until the work ends or is interrupted. */
export async function showProgress(app: Joined, describe: () => Promise<string | undefined>): Promise<void> {
  const line = progressLine();
  try {
    for (let text = await describe(); text !== undefined && !app.interrupted.aborted; text = await describe()) {
      line.show(text);
      await sleep(LOOK_EVERY_MS);
    }
  } finally {
    line.clear();
  }
}

export async function schemaProgress(app: Joined): Promise<string> {
  const { loading } = (await app.api.status.get()).catalog;
  return loading ? `Reading the schema: ${(loading.bytes / 1e6).toFixed(1)} MB` : "Asking Priority…";
}

/** Stays with a route's long work to its end. Ctrl+C stops it. */
export async function followJob<State extends JobStatus>(
  app: Joined,
  job: { get(): Promise<State>; delete(): Promise<void> },
  unit: string,
): Promise<State> {
  await showProgress(app, async () => {
    const { running, done, total } = await job.get();
    if (!running) return undefined;
    return total > 0 ? `${done} of ${total} ${unit}` : schemaProgress(app);
  });
  if (app.interrupted.aborted) await job.delete();
  return job.get();
}

export function stopped(hint: string): Failure {
  return new Failure("cancelled", "Stopped before the end.", hint);
}
