import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import type { Localized } from "@/lib/core/text/language";

export interface JobStatus {
  running: boolean;
  done: number;
  /** Zero until the work is known. */
  total: number;
  /** Why the last run stopped early. */
  problem?: Problem;
}

export interface JobContext {
  signal: AbortSignal;
  progress(done: number, total: number): void;
}

/** Work that goes on after the request that started it, one run at a time. */
export interface Job<Context = JobContext> {
  status(): JobStatus;
  /** Fails as a `conflict` while a run is under way. What the work throws becomes the status's `problem`. */
  start(work: (context: Context) => Promise<void>): void;
  /** Settles once the run has ended. */
  cancel(): Promise<void>;
}

/** `localizedMessage` is what to tell a caller who starts it twice. */
export function createJob(onChange: () => void, localizedMessage: Localized): Job {
  let status: JobStatus = { running: false, done: 0, total: 0 };
  let controller = new AbortController();
  let ended = Promise.resolve();

  function update(change: Partial<JobStatus>): void {
    status = { ...status, ...change };
    onChange();
  }

  return {
    status: () => status,
    start(work) {
      if (status.running) throw new Failure("conflict", localizedMessage, "Wait for it, or stop it.");
      controller = new AbortController();
      update({ running: true, done: 0, total: 0, problem: undefined });
      ended = work({ signal: controller.signal, progress: (done, total) => update({ done, total }) }).then(
        () => update({ running: false }),
        (error: unknown) => update({ running: false, problem: toProblem(error) }),
      );
    },
    cancel() {
      controller.abort();
      return ended;
    },
  };
}
