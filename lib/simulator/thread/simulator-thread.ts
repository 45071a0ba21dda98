import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { Failure, type Problem } from "@/lib/core/errors/failure";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import type { Restored } from "@/lib/simulator/state-file";

export interface SimulatorSettings {
  businessFile: string;
  /** A client's schema to serve the business under. */
  metadataFile?: string;
  /** Multiplies the business's number of orders. */
  size?: number;
  /** Gives it about this many orders, with parts and customers to match. */
  orders?: number;
  /** false leaves out its test rows and planted text. */
  leftovers?: boolean;
  /** Where changes are kept. Without it they last until the simulator stops. */
  stateFile?: string;
  quirks?: Partial<Quirks>;
  port?: number;
}

export interface SimulatorThread {
  root: string;
  title: string;
  restored?: Restored;
  /** As of the start or the last reset. */
  business(): BusinessFacts;
  /** Restores the company, with dates that end today. The root and the switches stay. */
  reset(): Promise<void>;
  setQuirks(quirks: Partial<Quirks>): Promise<void>;
  stop(): Promise<void>;
}

export type Order =
  { kind: "start"; settings: SimulatorSettings } | { kind: "reset" } | { kind: "quirks"; quirks: Partial<Quirks> };

export interface WorkerMessage {
  order: Order;
  answerTo: MessagePort;
}

export type Started = Pick<SimulatorThread, "root" | "title" | "restored"> & { facts: BusinessFacts };

export type WorkerAnswer = Started | { problem: Problem };

let prepared: Worker | undefined;

function createWorker(isLarge: boolean): Worker {
  const resourceLimits = isLarge
    ? { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 8192 }
    : { maxYoungGenerationSizeMb: 12 };
  return new Worker(new URL("./simulator-worker.js", import.meta.url), { resourceLimits }).on("error", console.error);
}

/** Has the simulator's code load while `work` does, for a simulator that `work` may start. */
export async function withPreparedThread<Result>(work: () => Promise<Result>): Promise<Result> {
  prepared = createWorker(false).once("exit", () => {
    prepared = undefined;
  });
  try {
    return await work();
  } finally {
    await prepared?.terminate();
  }
}

/** Runs the simulator in a worker, so that a long scan never holds up the screens. */
export async function startSimulatorThread(settings: SimulatorSettings): Promise<SimulatorThread> {
  const worker = settings.orders ? createWorker(true) : (prepared ?? createWorker(false));
  if (worker === prepared) prepared = undefined;
  const stopped = new Promise<WorkerAnswer>((resolve) => {
    worker.once("exit", () =>
      resolve({ problem: { kind: "unavailable", message: "The simulator has stopped.", hint: "Start again." } }),
    );
  });

  async function ask(order: Order): Promise<Started> {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ order, answerTo: port2 } satisfies WorkerMessage, [port2]);
    const answer = await Promise.race([once(port1, "message").then(([sent]): WorkerAnswer => sent), stopped]);
    port1.close();
    if ("problem" in answer) throw Failure.from(answer.problem);
    return answer;
  }

  async function stop(): Promise<void> {
    await worker.terminate();
  }

  try {
    let { facts, ...started } = await ask({ kind: "start", settings });
    return {
      ...started,
      business: () => facts,
      async reset() {
        ({ facts } = await ask({ kind: "reset" }));
      },
      setQuirks: async (quirks) => void (await ask({ kind: "quirks", quirks })),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
