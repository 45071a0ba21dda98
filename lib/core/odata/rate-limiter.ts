import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

// Priority Cloud runs ten requests at once for the whole tenant, and we are not its only guest.
const PARALLEL = 5;
// A little over a minute, since Priority counts a call when it arrives and we count it when it leaves.
const WINDOW_MS = 61_000;
// Kept back from agents, so that a scan cannot use up the minute and leave a person's click waiting.
const PERSONS_SHARE = 0.1;

/** The one queue for everything that is sent to a tenant. */
export interface RateLimiter {
  run<T>(task: () => Promise<T>, turn: { urgent: boolean; signal: AbortSignal }): Promise<T>;
  /** Sends nothing for a while. */
  hold(ms: number): void;
  /** Until a login has worked, requests go one at a time: a wrong password must be tried only once. */
  trustLogin(trusted: boolean): void;
  callsLeft(): number | undefined;
  /** Whether agents have used up their calls for this minute. */
  isSpent(): boolean;
  close(): void;
}

interface LimitedQueue {
  queue: PQueue;
  used(): number;
  close(): void;
}

/** Counts by timers, where p-queue's own rate limit goes by the wall clock, which can be set back. */
function limitedQueue(concurrency: number, callsPerMinute: number | undefined): LimitedQueue {
  const queue = new PQueue({ concurrency });
  const used: NodeJS.Timeout[] = [];
  function giveBack(): void {
    used.shift();
    queue.start();
  }
  if (callsPerMinute) {
    queue.on("active", () => {
      if (used.push(setTimeout(giveBack, WINDOW_MS).unref()) >= callsPerMinute) queue.pause();
    });
  }
  return {
    queue,
    used: () => used.length,
    close() {
      queue.removeAllListeners("active");
      used.splice(0).forEach(clearTimeout);
      queue.start();
    },
  };
}

export function createRateLimiter(callsPerMinute: number | undefined): RateLimiter {
  const { queue: everyone, used, close } = limitedQueue(1, callsPerMinute);
  const agentsCalls = callsPerMinute && Math.ceil(callsPerMinute * (1 - PERSONS_SHARE));
  const agents = limitedQueue(PARALLEL - 1, agentsCalls);
  let heldUntil = 0;

  return {
    run(task, { urgent, signal }) {
      const send = async (): ReturnType<typeof task> => {
        while (heldUntil > performance.now()) await sleep(heldUntil - performance.now(), undefined, { signal });
        return task();
      };
      if (urgent) return everyone.add(send, { priority: 1, signal });
      return agents.queue.add(() => everyone.add(send, { signal }), { signal });
    },
    hold(ms) {
      heldUntil = Math.max(heldUntil, performance.now() + ms);
    },
    trustLogin(trusted) {
      everyone.concurrency = trusted ? PARALLEL : 1;
    },
    callsLeft: () => callsPerMinute && Math.max(0, callsPerMinute - used()),
    isSpent: () => agentsCalls !== undefined && used() >= agentsCalls,
    close() {
      close();
      agents.close();
    },
  };
}
