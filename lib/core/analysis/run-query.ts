import { Failure } from "@/lib/core/errors/failure";
import { asSharedScan, mustPause, type QueryContext } from "@/lib/core/records/query-context";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { ReadableData } from "./dataset";
import type { Definitions, Proof } from "./definitions";
import type { Engine, EngineAnswer, EngineJob } from "./engine";
import { type NamedTable, type PlannedRead, planQuery, type QueryPlan } from "./plan";
import { createQueryReach } from "./query-reach";
import type { AnalysisResult } from "./result";
import { MAX_CHARACTERS, type SharedTables } from "./shared-tables";
import { estimateCallsLeft, isRead, readTable, startTable, type TableRows, toEngineTable } from "./table";
import { type CopiedTable, describeCopy, type TableCopy } from "./table-copy";

/** What one click or one tool call analyses with. */
export interface AnalysisContext extends QueryContext {
  /** Told of the forms that the answer will rest on, before their rows are read or taken from memory. */
  onPlan?(reads: readonly PlannedRead[]): void;
  /** Told before the SQL is run on rows. From then on even an error can tell of their values. */
  onRows?(): void;
}

export interface QueryRuntime {
  engine: Engine;
  shared: SharedTables;
  copy?: TableCopy;
  definitions: Definitions;
  timezone: string;
  today(): string;
}

export interface Query extends Pick<EngineJob, "sql" | "params" | "isRecurring"> {
  /** Asked again whenever a form turns out to be closed, or a column withheld. */
  tables(reach: ReadableData): NamedTable[];
  /** Finds the mistakes in the SQL before anything is read. */
  checkFirst?: boolean;
  aside?(plan: QueryPlan): string | undefined;
  toFailure(error: string, plan: QueryPlan, reach: ReadableData): Failure;
}

/** The tables of a query that paused, whole or in part, by their shared id. */
export type HeldTables = ReadonlyMap<string, TableRows>;

export type QueryOutcome = Pick<AnalysisResult, "counted" | "caveats" | "asOf" | "currency"> &
  ({ answer: EngineAnswer; plan: QueryPlan } | { held: HeldTables; reading: NonNullable<AnalysisResult["reading"]> });

/** One attempt at a query, with the tables that it holds so far. */
interface Attempt {
  context: AnalysisContext;
  runtime: QueryRuntime;
  held: Map<string, TableRows>;
  hasProgressed: boolean;
}

function tableId({ context, runtime }: Attempt, { plan }: PlannedRead): string {
  return runtime.shared.id(context.catalog, plan);
}

function heldRows(attempt: Attempt, read: PlannedRead): TableRows {
  return attempt.held.get(tableId(attempt, read)) ?? startTable();
}

export function sumTables(held: HeldTables, measure: "characters" | "rowsRead"): number {
  return [...held.values()].reduce((total, rows) => total + rows[measure], 0);
}

function holdRows(attempt: Attempt, id: string, rows: TableRows): void {
  const { context, held } = attempt;
  held.set(id, rows);
  attempt.hasProgressed = true;
  context.onProgress?.(sumTables(held, "rowsRead"));
  if (sumTables(held, "characters") <= MAX_CHARACTERS) return;
  throw new Failure(
    "invalid_input",
    `The tables hold more than ${MAX_CHARACTERS / 1e6} million characters, which is too much for one query.`,
    "Narrow them with where, most often by date, or name fewer fields.",
    localize("analysis.tooMuch"),
  );
}

async function readWhole(attempt: Attempt, read: PlannedRead, isInVain: () => boolean): Promise<void> {
  const { shared } = attempt.runtime;
  const id = tableId(attempt, read);
  const from = attempt.held.get(id) ?? shared.get(id) ?? shared.getUnderWay(id) ?? startTable();
  if (isRead(from)) return void attempt.held.set(id, from);
  shared.offer(id, from);
  await asSharedScan(attempt.context, { since: from.askedAt, isDated: true }, async (context) => {
    for await (const rows of readTable(context, read.plan, from)) {
      holdRows(attempt, id, rows);
      shared.offer(id, rows);
      if (isInVain()) break;
    }
  }).finally(() => shared.leave(id));
}

/** Reads the tables side by side, until one fails. Gives the first that did. */
async function readAll(
  attempt: Attempt,
  reads: PlannedRead[],
): Promise<{ read: PlannedRead; error: unknown } | undefined> {
  const readings = new Map<string, Promise<void>>();
  const errors = new Map<PlannedRead, unknown>();
  await Promise.all(
    reads.map((read) => {
      const id = tableId(attempt, read);
      const reading = readings.get(id) ?? readWhole(attempt, read, () => errors.size > 0);
      readings.set(id, reading);
      return reading.catch((error) => errors.set(read, error));
    }),
  );
  const read = reads.find((one) => errors.has(one));
  return read && { read, error: errors.get(read) };
}

/** The tables that come from the local copy. */
type Copied = ReadonlyMap<PlannedRead, CopiedTable>;

function buildJob(attempt: Attempt, plan: QueryPlan, query: Query, copied: Copied, prepareOnly: boolean): EngineJob {
  const rowsOf = (read: PlannedRead): TableRows => (prepareOnly ? startTable() : heldRows(attempt, read));
  // What only a dataset reads need not be held in memory beside it.
  const isView = ({ name }: PlannedRead): boolean => !plan.tables.has(name);
  const fromFiles = [...copied].map(
    ([read, { select }]) => `CREATE ${isView(read) ? "VIEW" : "TABLE"} "${read.name}" AS ${select}`,
  );
  const currency = plan.currency
    ? `SELECT if(count(*) = 1, min(CODE), NULL) FROM "${plan.currency.name}"`
    : "SELECT NULL";
  return {
    timezone: attempt.runtime.timezone,
    today: attempt.runtime.today(),
    tables: plan.reads
      .filter((read) => !copied.has(read))
      .map((read) => toEngineTable(read.name, read.plan, rowsOf(read))),
    files: [...copied.values()].flatMap(({ files }) => files),
    setup: fromFiles,
    datasets: plan.datasets.map(({ name, select }) => ({ name, select })),
    checks: [...plan.datasets.flatMap(({ caveats }) => caveats.map(({ check }) => check)), currency],
    drop: [...copied.keys()].filter(isView).map(({ name }) => name),
    sql: query.sql,
    aside: query.aside?.(plan),
    params: query.params,
    isRecurring: query.isRecurring,
    prepareOnly,
  };
}

function describeSources(
  attempt: Attempt,
  plan: QueryPlan,
  copied: Copied = new Map(),
): Pick<AnalysisResult, "counted" | "asOf"> {
  const times = plan.reads.map((read) => copied.get(read)?.asOf ?? heldRows(attempt, read).readAt);
  const [asOf = new Date().toISOString()] = times.sort();
  return { counted: copied.size > 0 ? [...plan.counted, describeCopy([...copied.values()])] : plan.counted, asOf };
}

function listCaveats(attempt: Attempt, plan: QueryPlan, { checks }: EngineAnswer): Localized[] {
  const cut = plan.reads.filter((read) => read !== plan.currency && heldRows(attempt, read).shortfall);
  const estimates = plan.datasets.flatMap(({ caveats }) => caveats).filter((_, index) => checks[index]);
  return [
    ...[...new Set(cut.map((read) => read.plan.table.form))].map((form) => localize("analysis.cut", { form })),
    ...plan.omitted.map((name) => localize("analysis.omitted", { name })),
    ...new Set(estimates.map(({ text }) => text)),
  ];
}

function pause(attempt: Attempt, plan: QueryPlan, live: PlannedRead[]): QueryOutcome {
  const left = live.map((read) => estimateCallsLeft(read.plan, heldRows(attempt, read)));
  const reading = {
    rowsRead: sumTables(attempt.held, "rowsRead"),
    callsLeft: left.reduce((total, { calls }) => total + calls, 0),
    isLowerBound: left.some(({ isLowerBound }) => isLowerBound),
  };
  const caveat = localize("analysis.reading", { ...reading, isLowerBound: String(reading.isLowerBound) });
  return { ...describeSources(attempt, plan), caveats: [caveat], held: attempt.held, reading };
}

/** Reads a query's tables and runs its SQL, or pauses. SQL never runs on a table that is still being read. */
export async function runQuery(
  context: AnalysisContext,
  runtime: QueryRuntime,
  query: Query,
  before: HeldTables = new Map(),
): Promise<QueryOutcome> {
  const attempt: Attempt = { context, runtime, held: new Map(before), hasProgressed: false };
  const reach = createQueryReach(context.catalog);
  const { signal } = context.requestOptions;
  let { copy } = runtime;
  const isProved = async (proof: Proof): Promise<boolean> =>
    copy?.isProved(proof) ?? runtime.shared.isProved(context, proof);

  async function runSql(plan: QueryPlan, copied: Copied, prepareOnly = false): Promise<EngineAnswer> {
    const outcome = await runtime.engine.run(buildJob(attempt, plan, query, copied, prepareOnly), signal);
    if ("answer" in outcome) return outcome.answer;
    if (outcome.isFileFault) throw new Failure("storage_failed", localize("copy.fileFailed"), outcome.error);
    throw query.toFailure(outcome.error, plan, reach);
  }

  async function answerFrom(plan: QueryPlan, copied: Copied): Promise<QueryOutcome> {
    context.onRows?.();
    const answer = await runSql(plan, copied);
    const code = answer.checks.at(-1);
    const about = { ...describeSources(attempt, plan, copied), currency: typeof code === "string" ? code : undefined };
    return { ...about, caveats: listCaveats(attempt, plan, answer), answer, plan };
  }

  for (;;) {
    const named = query.tables(reach);
    const plan = await planQuery({ ...reach, definitions: runtime.definitions, isProved }, named);
    context.onPlan?.(plan.reads);
    const kept = plan.reads.filter((read) => copy?.holds(read.plan));
    const live = plan.reads.filter((read) => !kept.includes(read));
    try {
      const isAtHand = (read: PlannedRead): boolean => runtime.shared.get(tableId(attempt, read)) !== undefined;
      if (query.checkFirst && before.size === 0 && !live.every(isAtHand)) await runSql(plan, new Map(), true);
      const failed = await readAll(attempt, live);
      if (failed) {
        // A dataset may have another source, or do without. A table that the caller named has none.
        if (named.some(({ name }) => name === failed.read.name) || !reach.learn(failed.read.plan, failed.error))
          throw failed.error;
        continue;
      }
      if (kept.length === 0) return await answerFrom(plan, new Map());
      const outcome = await copy?.use(kept, signal, (copied) => answerFrom(plan, copied));
      if (outcome) return outcome;
      copy = undefined;
    } catch (error) {
      if (attempt.hasProgressed && mustPause(error, context)) return pause(attempt, plan, live);
      throw error;
    }
  }
}
