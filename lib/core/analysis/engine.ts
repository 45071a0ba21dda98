import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import PQueue from "p-queue";
import { Failure } from "@/lib/core/errors/failure";
import { isOutOfTime } from "@/lib/core/odata/erp";
import { localize } from "@/lib/core/text/localize";
import type { Cell, ColumnType } from "./result";

export interface EngineLimits {
  timeMs: number;
  /** Of the whole process. */
  memoryMb: number;
  /** An answer is cut at either of these. */
  rows: number;
  characters: number;
}

export const ENGINE_LIMITS: EngineLimits = { timeMs: 15_000, memoryMb: 900, rows: 20_000, characters: 4_000_000 };

export interface EngineTable {
  name: string;
  /** With SQL types. */
  columns: { name: string; type: string }[];
  /** Each is the JSON of a list of rows, and each row a list of values. */
  pages: readonly string[];
}

export interface EngineJob {
  timezone: string;
  /** What `current_date` gives, so that the SQL and its parameters agree on the day. */
  today?: string;
  tables?: EngineTable[];
  /** The only files that `setup` and `checks` can reach. `sql` can reach none. */
  files?: string[];
  /** Statements that make further tables of those. */
  setup?: string[];
  /** Made after `setup`, in this order. */
  datasets?: { name: string; select: string }[];
  /** Queries that each give one value. */
  checks?: string[];
  /** Views that `setup` made, and that must be gone before `sql` runs. */
  drop?: string[];
  sql: string;
  /** A query that runs after `sql` if that gave few rows, and whose failure does not count. */
  aside?: string;
  params?: Record<string, string | null>;
  /** The SQL is ours or the operator's, and will be asked again. Its tables may be views, which have no `rowid`. */
  isRecurring?: boolean;
  /** Finds the mistakes in `sql` without running it. */
  prepareOnly?: boolean;
}

export interface EngineAnswer {
  columns: { name: string; type: ColumnType }[];
  rows: Cell[][];
  isCut: boolean;
  checks: Cell[];
  aside?: { names: string[]; rows: Cell[][] };
}

/** `error` is DuckDB's message about the SQL or, with `isFileFault`, about one of `files`. */
export type EngineOutcome = { answer: EngineAnswer } | { error: string; isFileFault?: boolean };

export type EngineReply = EngineOutcome & { isBloated: boolean };

/** DuckDB, in a process that starts on first use and is killed to end a query that passes a limit. */
export interface Engine {
  run(job: EngineJob, signal: AbortSignal): Promise<EngineOutcome>;
  close(): void;
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

const PROGRAM = join(dirname(fileURLToPath(import.meta.url)), "engine-process.js");

function tooHeavy(limit: string): Failure {
  return new Failure(
    "invalid_input",
    `The query needed more than ${limit}, and was ended.`,
    "Check that each join has a condition, and total or filter before joining.",
    localize("analysis.tooHeavy"),
  );
}

export function createEngine(limits: EngineLimits = ENGINE_LIMITS): Engine {
  // One at a time, so that ending a query ends no other.
  const queue = new PQueue({ concurrency: 1 });
  const closing = new AbortController();
  let running: { child: ChildProcess; stderr: string } | undefined;

  const outOfMemory = (): Failure => tooHeavy(`${limits.memoryMb} MB of memory`);

  function stop(): void {
    running?.child.kill("SIGKILL");
    running = undefined;
  }

  function start(): NonNullable<typeof running> {
    const heap = `--max-old-space-size=${Math.round(limits.memoryMb / 3)}`;
    const child = spawn(process.execPath, [heap, PROGRAM, JSON.stringify(limits)], {
      // The server's environment holds the ERP's password.
      env: {} as NodeJS.ProcessEnv,
      windowsHide: true,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    const started = { child, stderr: "" };
    child.stderr?.on("data", (text) => {
      started.stderr = `${started.stderr}${text}`.slice(0, 4000);
    });
    // A job that waits for it hears of the error by itself.
    child.on("error", () => undefined);
    return started;
  }

  async function ask(job: EngineJob, cancelled: AbortSignal): Promise<EngineOutcome> {
    cancelled.throwIfAborted();
    closing.signal.throwIfAborted();
    if (!running?.child.connected) running = start();
    const own = running;
    const ended = new AbortController();
    const { signal } = ended;
    const timer = setTimeout(() => ended.abort(tooHeavy(`${limits.timeMs / 1000} seconds`)), limits.timeMs);
    for (const other of [cancelled, closing.signal])
      other.addEventListener("abort", () => ended.abort(other.reason), { signal });
    const died = (): void =>
      ended.abort(/out of memory/.test(own.stderr) ? outOfMemory() : new Error(`The SQL engine ended. ${own.stderr}`));
    own.child.once("close", died);
    try {
      own.child.send(job, () => undefined);
      const [reply] = (await once(own.child, "message", { signal })) as [EngineReply];
      if (reply.isBloated) stop();
      if ("error" in reply && /Out of Memory Error/.test(reply.error)) throw outOfMemory();
      return reply;
    } catch (error) {
      stop();
      throw signal.aborted ? signal.reason : error;
    } finally {
      own.child.off("close", died);
      clearTimeout(timer);
      ended.abort();
    }
  }

  return {
    async run(job, signal) {
      try {
        return await queue.add(() => ask(job, signal), { signal });
      } catch (error) {
        if (!isOutOfTime({ signal })) throw error;
        throw new Failure(
          "unavailable",
          "Time ran out while the SQL waited or ran.",
          "Call again.",
          localize("analysis.tooHeavy"),
        );
      }
    },
    close() {
      closing.abort();
      stop();
    },
  };
}
