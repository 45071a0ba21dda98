// A little over a minute, since Priority counts a call when it arrives and we count it when it leaves.
const WINDOW_MS = 61_000;

/**
 * Who goes first. A lane sends only while less than its `share` of the minute is used and fewer than `parallel` requests
 * are under way, by anyone, so the lanes above it always find room. Priority Cloud runs ten requests at once for the
 * whole tenant, and we are not its only guest.
 */
const LANES = {
  person: { rank: 0, share: 1, parallel: 5, spread: false },
  agent: { rank: 1, share: 0.9, parallel: 4, spread: false },
  // Several scans that begin together look like small reads at first, and must not use up the agents' lane.
  longer: { rank: 2, share: 0.85, parallel: 4, spread: false },
  scan: { rank: 3, share: 0.75, parallel: 3, spread: true },
  spare: { rank: 4, share: 0.65, parallel: 2, spread: true },
};

type Lane = (typeof LANES)[keyof typeof LANES];

/** A click or a tool call that has made this many requests is a scan from then on. */
const SMALL_TASK = { person: 12, agent: 4 };
/** A page and the proof of its end. */
const SMALLEST_READ = 2;
/** Once this share of the minute is used, scans are spaced evenly, so that calls come free all through the next one. */
const BURST_SHARE = 0.3;

export interface RequestPriority {
  /** Stands for the task too: its requests are counted by it. */
  signal: AbortSignal;
  /** A person is waiting: goes ahead of agents' requests. */
  urgent: boolean;
  /** Work in the background: goes only when nobody else waits, and leaves a third of each minute unused. */
  spare?: boolean;
  /** One that goes on from a cursor is a scan from its first request. */
  scan?: { resumed: boolean };
}

/** The one queue for everything that is sent to a tenant. */
export interface RateLimiter {
  /** The task must end soon after its signal aborts. */
  run<T>(task: () => Promise<T>, turn: RequestPriority): Promise<T>;
  /** Sends nothing for a while, and then for `trialMs` one at a time. No longer, since the one may be a slow request. */
  hold(ms: number, trialMs?: number): void;
  /** One request at a time, as while a wrong password must be tried only once. */
  setSingleFile(on: boolean): void;
  callsLeft(): number | undefined;
  /** Whether scans have used up their calls for this minute. */
  isSpent(): boolean;
  /** Lets all that waits go, to be refused by whoever closed. */
  close(): void;
}

interface Waiting {
  lane: Lane;
  /** How many requests its task made before. Within a lane, the task that has had the fewest goes first. */
  made: number;
  start(): void;
}

function chooseLane({ urgent, spare, scan }: RequestPriority, made: number): Lane {
  if (spare) return LANES.spare;
  if (urgent) return made < SMALL_TASK.person ? LANES.person : LANES.scan;
  if (scan?.resumed || made >= SMALL_TASK.agent) return LANES.scan;
  return made < SMALLEST_READ ? LANES.agent : LANES.longer;
}

/** It counts by timers, since the wall clock can be set back. */
export function createRateLimiter(callsPerMinute: number | undefined): RateLimiter {
  const limit = callsPerMinute || Number.POSITIVE_INFINITY;
  const waiting: Waiting[] = [];
  const requestsMade = new WeakMap<AbortSignal, number>();
  const timers = new Set<NodeJS.Timeout>();
  const counts = { used: 0, holds: 0, trials: 0, gaps: 0 };
  let running = 0;
  let singleFile = true;
  let isOnTrial = false;
  let closed = false;

  function countFor(name: keyof typeof counts, ms: number): void {
    if (closed) return;
    counts[name]++;
    const timer = setTimeout(() => {
      timers.delete(timer);
      counts[name]--;
      startNext();
    }, ms);
    timers.add(name === "used" ? timer.unref() : timer);
  }

  function mayStart({ share, parallel, spread }: Lane): boolean {
    const most = singleFile || (isOnTrial && counts.trials > 0) ? 1 : parallel;
    if (counts.holds > 0 || running >= most || counts.used >= limit * share) return false;
    return !spread || counts.gaps === 0 || counts.used < limit * BURST_SHARE;
  }

  function startNext(): void {
    for (let next = waiting[0]; next && (closed || mayStart(next.lane)); next = waiting[0]) {
      waiting.shift();
      running++;
      if (callsPerMinute) countFor("used", WINDOW_MS);
      if (callsPerMinute && next.lane.spread) countFor("gaps", WINDOW_MS / (limit * next.lane.share));
      next.start();
    }
  }

  function awaitTurn(turn: RequestPriority): Promise<void> {
    const { signal } = turn;
    signal.throwIfAborted();
    const made = requestsMade.get(signal) ?? 0;
    requestsMade.set(signal, made + 1);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.splice(waiting.indexOf(entry), 1);
        reject(signal.reason);
        startNext();
      };
      const entry: Waiting = {
        lane: chooseLane(turn, made),
        made,
        start() {
          signal.removeEventListener("abort", leave);
          resolve();
        },
      };
      signal.addEventListener("abort", leave, { once: true });
      waiting.push(entry);
      waiting.sort((a, b) => a.lane.rank - b.lane.rank || a.made - b.made);
      startNext();
    });
  }

  return {
    async run(task, turn) {
      await awaitTurn(turn);
      try {
        return await task();
      } finally {
        running--;
        startNext();
      }
    },
    hold(ms, trialMs = 0) {
      isOnTrial = true;
      countFor("holds", ms);
      countFor("trials", ms + trialMs);
    },
    setSingleFile(on) {
      [singleFile, isOnTrial] = [on, false];
      startNext();
    },
    callsLeft: () => callsPerMinute && Math.max(0, callsPerMinute - counts.used),
    isSpent: () => counts.used >= limit * LANES.scan.share,
    close() {
      closed = true;
      timers.forEach(clearTimeout);
      startNext();
    },
  };
}
