import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { Failure, type Problem } from "@/lib/core/errors/failure";
import type { Quirks } from "@/lib/simulator/quirks";
import type { Restored } from "@/lib/simulator/state-file";

export interface SimulatorSettings {
  /** A schema to serve with generated rows, instead of the demo company. */
  metadataFile?: string;
  /** How many orders the demo company has, if not the usual number. */
  orders?: number;
  /** Where changes are kept. Without it they last until the simulator stops. */
  stateFile?: string;
  quirks?: Partial<Quirks>;
  port?: number;
}

export interface SimulatorThread {
  root: string;
  title: string;
  restored?: Restored;
  /** Restores the company, with dates that end today. The root and the switches stay. */
  reset(): Promise<void>;
  setQuirks(quirks: Partial<Quirks>): Promise<void>;
  stop(): Promise<void>;
}

export type Order =
  { kind: "start"; settings: SimulatorSettings } | { kind: "reset" } | { kind: "quirks"; quirks: Partial<Quirks> };

export interface Message {
  order: Order;
  answerTo: MessagePort;
}

export type Started = Pick<SimulatorThread, "root" | "title" | "restored">;

export type Answer = Started | { problem: Problem };

/** Runs the simulator in a worker, so that a long scan never holds up the screens. */
export async function startSimulatorThread(settings: SimulatorSettings): Promise<SimulatorThread> {
  const worker = new Worker(new URL("./simulator-worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  worker.on("error", (error) => console.error(error));
  const stopped = new Promise<Answer>((resolve) => {
    worker.once("exit", () =>
      resolve({ problem: { kind: "unavailable", message: "The simulator has stopped.", hint: "Start again." } }),
    );
  });

  async function ask(order: Order): Promise<Started> {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ order, answerTo: port2 } satisfies Message, [port2]);
    const answer = await Promise.race([once(port1, "message").then(([sent]): Answer => sent), stopped]);
    port1.close();
    if ("problem" in answer) throw Failure.from(answer.problem);
    return answer;
  }

  async function stop(): Promise<void> {
    await worker.terminate();
  }

  try {
    return {
      ...(await ask({ kind: "start", settings })),
      reset: async () => void (await ask({ kind: "reset" })),
      setQuirks: async (quirks) => void (await ask({ kind: "quirks", quirks })),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
