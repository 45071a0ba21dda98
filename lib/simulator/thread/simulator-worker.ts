import { readFileSync, statSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { Failure, toProblem } from "@/lib/core/errors/failure";
import { now } from "@/lib/simulator/clock";
import type { Company } from "@/lib/simulator/company";
import { createDemoCompany } from "@/lib/simulator/demo/demo-company";
import { createGeneratedCompany } from "@/lib/simulator/generated/generated-company";
import { withDefaults } from "@/lib/simulator/quirks";
import { type Simulator, startSimulator } from "@/lib/simulator/server";
import { type KeptCompany, openCompany, type Restored, resetCompany } from "@/lib/simulator/state-file";
import type { Answer, Message, Order, SimulatorSettings } from "./simulator-thread";

const MAX_SCHEMA_BYTES = 128 * 2 ** 20;

let running: { simulator: Simulator; restored?: Restored; reset(): void } | undefined;

function companyOf({ metadataFile, orders }: SimulatorSettings, today: string): Company {
  if (metadataFile === undefined) return createDemoCompany({ today, sizes: { orders } });
  try {
    if (statSync(metadataFile).size > MAX_SCHEMA_BYTES)
      throw new Error(`It is larger than ${MAX_SCHEMA_BYTES / 2 ** 20} MB.`);
    return createGeneratedCompany(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(metadataFile)), {
      today,
    });
  } catch (error) {
    throw new Failure(
      "invalid_input",
      `The simulator cannot serve ${metadataFile}. ${(error as Error).message}`,
      "Give --metadata a whole $metadata file in UTF-8, XML or JSON, such as `priority-showroom metadata --out FILE` saves.",
    );
  }
}

async function start(settings: SimulatorSettings): Promise<typeof running> {
  const { stateFile, quirks, port } = settings;
  const create = (today: string): Company => companyOf(settings, today);
  function load(from: typeof openCompany): Partial<KeptCompany> & { company: Company } {
    const today = now("israel").slice(0, 10);
    return stateFile === undefined ? { company: create(today) } : from(stateFile, create, today);
  }
  const { restored, ...loaded } = load(openCompany);
  const simulator = Object.assign(await startSimulator({ company: loaded.company, quirks, port }), loaded);
  return { simulator, restored, reset: () => Object.assign(simulator, load(resetCompany)) };
}

async function obey(order: Order): Promise<Answer> {
  if (order.kind === "start") running = await start(order.settings);
  if (!running) throw new Error("The simulator was given an order before it started.");
  const { simulator, restored, reset } = running;
  if (order.kind === "reset") reset();
  if (order.kind === "quirks") simulator.quirks = withDefaults({ ...simulator.quirks, ...order.quirks });
  return { root: simulator.root, title: simulator.company.title, restored };
}

parentPort?.on("message", async ({ order, answerTo }: Message) => {
  answerTo.postMessage(await obey(order).catch((error: unknown): Answer => ({ problem: toProblem(error) })));
});
