import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { Failure, toProblem } from "@/lib/core/errors/failure";
import type { ServiceRequest } from "@/lib/simulator/server/model/call";
import { now } from "@/lib/simulator/server/model/clock";
import { withDefaults } from "@/lib/simulator/server/model/quirks";
import { COUNTRIES, readBusiness } from "../business/read";
import { resizeBusiness } from "../business/resize";
import { indexAll } from "../server/query/date-index";
import { startSimulator } from "../server/server";
import { type ClientSchema, createCompany, readClientSchema, type SimulatedCompany } from "../simulated-company";
import { type KeptCompany, openCompany, resetCompany } from "../state-file";
import type { Order, SimulatorSettings, WorkerAnswer, WorkerMessage } from "./simulator-thread";

const MAX_SCHEMA_BYTES = 128 * 2 ** 20;

let obeyRunning: ((order: Order) => WorkerAnswer) | undefined;

/** Long enough for the write to be read back first. */
const SPARE_DELAY_MS = 1000;

function readSchemaFile(file: string): ClientSchema {
  try {
    if (statSync(file).size > MAX_SCHEMA_BYTES) throw new Error(`It is larger than ${MAX_SCHEMA_BYTES / 2 ** 20} MB.`);
    // A strict TextDecoder would check it too, but takes five times the file's size to do so.
    const bytes = readFileSync(file);
    if (!isUtf8(bytes)) throw new Error("It is not UTF-8.");
    return readClientSchema(bytes.toString());
  } catch (error) {
    throw new Failure(
      "invalid_input",
      `The simulator cannot serve ${file}. ${(error as Error).message}`,
      "Give --metadata a whole $metadata file in UTF-8, XML or JSON, such as `priority-showroom metadata --out FILE` saves.",
    );
  }
}

async function start({
  businessFile,
  metadataFile,
  size,
  orders,
  leftovers,
  stateFile,
  quirks,
  port,
}: SimulatorSettings): Promise<(order: Order) => WorkerAnswer> {
  const business = orders ? resizeBusiness(readBusiness(businessFile), orders) : readBusiness(businessFile);
  const { zone } = COUNTRIES[business.country];
  const today = (): string => now(zone).slice(0, 10);
  const client = metadataFile === undefined ? undefined : readSchemaFile(metadataFile);
  const make = (day: string, carried?: string[]): SimulatedCompany =>
    createCompany({ business, client, size, leftovers, today: day, carried });
  /** Made ahead, once the company has been written to, so that New meeting does not wait for three years of books. */
  let spare: SimulatedCompany | undefined;
  let preparing: NodeJS.Timeout | undefined;

  function create(day: string, carried?: string[]): SimulatedCompany {
    const company = spare?.today() === day ? spare : make(day, carried);
    clearTimeout(preparing);
    [spare, preparing] = [undefined, undefined];
    return company;
  }

  function load(from: typeof openCompany): Partial<KeptCompany> & { company: SimulatedCompany } {
    return stateFile === undefined ? { company: create(today()) } : from(stateFile, create, today());
  }

  const hadState = stateFile !== undefined && existsSync(stateFile);
  const { restored, ...loaded } = load(openCompany);
  const simulator = Object.assign(
    await startSimulator({ company: loaded.company, quirks: { dateOffset: zone, ...quirks }, port }),
    loaded,
  );
  if (orders) indexAll(simulator.company, simulator.quirks);
  simulator.onCall = (call: ServiceRequest) => {
    simulator.company.continueTo(call.now);
    // A spare of a large company would double its memory, and hold up calls while it is made.
    if (orders || call.method === "GET" || call.path.endsWith("batch")) return;
    preparing ??= setTimeout(() => {
      spare = make(today());
    }, SPARE_DELAY_MS);
  };

  let paidAtReset = 0;
  let freshOn = hadState ? undefined : simulator.company.today();
  /** A company that was made today, and that nobody has written to, is already what a reset would make. */
  const isFresh = (): boolean => freshOn === today() && simulator.transactions === paidAtReset;

  return (order) => {
    if (order.kind === "reset" && !isFresh()) {
      Object.assign(simulator, load(resetCompany));
      paidAtReset = simulator.transactions;
      freshOn = simulator.company.today();
    }
    if (order.kind === "quirks") simulator.quirks = withDefaults({ ...simulator.quirks, ...order.quirks });
    const { root, company } = simulator;
    return { root, title: company.title, facts: company.facts(), restored };
  };
}

async function obey(order: Order): Promise<WorkerAnswer> {
  if (order.kind === "start") obeyRunning = await start(order.settings);
  if (!obeyRunning) throw new Error("The simulator was given an order before it started.");
  return obeyRunning(order);
}

parentPort?.on("message", async ({ order, answerTo }: WorkerMessage) => {
  answerTo.postMessage(await obey(order).catch((error: unknown): WorkerAnswer => ({ problem: toProblem(error) })));
});
