import { setTimeout as sleep } from "node:timers/promises";
import type { LoadedCatalog } from "@/lib/catalog/loader";
import { type Problem, problemOf } from "@/lib/failure";
import type { Services } from "@/lib/services";

export interface JobStatus {
  running: boolean;
  done: number;
  /** Zero until the work is known. */
  total: number;
  /** Why the last run stopped early. */
  problem?: Problem;
}

/** What long work is given. */
export interface Shift {
  signal: AbortSignal;
  catalog: LoadedCatalog;
  progress(done: number, total: number): void;
  /** Waits until a request can be spared. */
  turn(): Promise<void>;
}

/** Work that goes on after the request that started it, one run at a time. */
export interface Job {
  status(): JobStatus;
  start(work: (shift: Shift) => Promise<void>): void;
  /** Settles once the run has ended. */
  cancel(): Promise<void>;
}

// Left unspent in each minute, so that neither a click nor an agent's call has to wait for the next one.
const OTHERS_SHARE = 0.3;
const LOOK_AGAIN_MS = 250;

async function catalogOf({ catalog }: Services, signal: AbortSignal): Promise<LoadedCatalog> {
  while (!catalog.now() && catalog.status().loading) await sleep(LOOK_AGAIN_MS, undefined, { signal });
  return catalog.get();
}

export function createJob(services: Services, topic: string, callsPerMinute = 0): Job {
  let status: JobStatus = { running: false, done: 0, total: 0 };
  let controller = new AbortController();
  let ended = Promise.resolve();

  function update(change: Partial<JobStatus>): void {
    status = { ...status, ...change };
    services.changes.announce(topic);
  }

  async function run(work: (shift: Shift) => Promise<void>, signal: AbortSignal): Promise<void> {
    const scarce = (): boolean =>
      (services.erp.status().callsLeftThisMinute ?? Number.POSITIVE_INFINITY) <= callsPerMinute * OTHERS_SHARE;
    try {
      await work({
        signal,
        catalog: await catalogOf(services, signal),
        progress: (done, total) => update({ done, total }),
        async turn() {
          signal.throwIfAborted();
          while (scarce()) await sleep(LOOK_AGAIN_MS, undefined, { signal });
        },
      });
      update({ running: false });
    } catch (error) {
      update({ running: false, problem: problemOf(error) });
    }
  }

  return {
    status: () => status,
    start(work) {
      controller = new AbortController();
      update({ running: true, done: 0, total: 0, problem: undefined });
      ended = run(work, controller.signal);
    },
    cancel() {
      controller.abort();
      return ended;
    },
  };
}
