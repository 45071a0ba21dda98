import { setTimeout as sleep } from "node:timers/promises";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { Services } from "@/lib/core/services";
import type { Job, JobContext } from "@/lib/features/job";

export interface ErpJobContext extends JobContext {
  catalog: LoadedCatalog;
  /** Waits until a request can be spared. */
  turn(): Promise<void>;
}

export type ErpJob = Job<ErpJobContext>;

export interface ErpJobNeeds extends Pick<Services, "catalog" | "erp"> {
  callsPerMinute?: number;
}

// Left unspent in each minute, so that neither a click nor an agent's call has to wait for the next one.
const OTHERS_SHARE = 0.3;
const LOOK_AGAIN_MS = 250;

/** A job whose work waits for the schema, and asks the ERP only with spare calls. */
export function withSpareCalls(job: Job, { catalog, erp, callsPerMinute = 0 }: ErpJobNeeds): ErpJob {
  function scarce(): boolean {
    const { callsLeftThisMinute = Number.POSITIVE_INFINITY, throttled } = erp.status();
    // After a 429 the queue itself waits, and only a request can show that the limit has lifted.
    return !throttled && callsLeftThisMinute <= callsPerMinute * OTHERS_SHARE;
  }
  return {
    ...job,
    start: (work) =>
      job.start(async (context) => {
        const { signal } = context;
        async function waitWhile(condition: () => boolean): Promise<void> {
          signal.throwIfAborted();
          while (condition()) await sleep(LOOK_AGAIN_MS, undefined, { signal });
        }
        await waitWhile(() => !catalog.now() && catalog.status().loading !== undefined);
        await work({ ...context, catalog: await catalog.get(), turn: () => waitWhile(scarce) });
      }),
  };
}
