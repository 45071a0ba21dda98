import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

// Priority Cloud runs ten requests at once for the whole tenant, and we are not its only guest.
const PARALLEL = 5;
// A little over a minute, since Priority counts a call when it arrives and we count it when it leaves.
const WINDOW_MS = 61_000;
// Kept back from agents, so that a scan cannot use up the minute and leave a person's click waiting.
const PERSONS_SHARE = 0.1;

/** The one queue for everything that is sent to a tenant. */
export interface Pacer {
  run<T>(task: () => Promise<T>, turn: { urgent: boolean; signal: AbortSignal }): Promise<T>;
  /** Sends nothing for a while. */
  hold(ms: number): void;
  /** Until a login has worked, requests go one at a time: a wrong password must be tried only once. */
  trustLogin(trusted: boolean): void;
  callsLeft(): number | undefined;
  /** Whether agents have used up their calls for this minute. */
  isSpent(): boolean;
}

function queue(concurrency: number, callsPerMinute: number | undefined): PQueue {
  const rate = callsPerMinute && { intervalCap: callsPerMinute, interval: WINDOW_MS, strict: true };
  return new PQueue({ concurrency, ...(rate || {}) });
}

export function createPacer(callsPerMinute: number | undefined): Pacer {
  const everyone = queue(1, callsPerMinute);
  const agentsCalls = callsPerMinute && Math.ceil(callsPerMinute * (1 - PERSONS_SHARE));
  const agents = queue(PARALLEL - 1, agentsCalls);
  let heldUntil = 0;
  let sent: number[] = [];
  const sentLately = (): number[] => sent.filter((time) => time > Date.now() - WINDOW_MS);

  return {
    run(task, { urgent, signal }) {
      const send = async (): ReturnType<typeof task> => {
        while (heldUntil > Date.now()) await sleep(heldUntil - Date.now(), undefined, { signal });
        if (callsPerMinute) sent = [...sentLately(), Date.now()];
        return task();
      };
      if (urgent) return everyone.add(send, { priority: 1, signal });
      return agents.add(() => everyone.add(send, { signal }), { signal });
    },
    hold(ms) {
      heldUntil = Math.max(heldUntil, Date.now() + ms);
    },
    trustLogin(trusted) {
      everyone.concurrency = trusted ? PARALLEL : 1;
    },
    callsLeft: () => callsPerMinute && Math.max(0, callsPerMinute - sentLately().length),
    isSpent: () => agentsCalls !== undefined && sentLately().length >= agentsCalls,
  };
}
