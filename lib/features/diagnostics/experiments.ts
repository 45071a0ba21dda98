import { literal, type QueryOptions, withQuery } from "@/lib/core/odata/paths";
import type { RequestOutcome, Tried } from "@/lib/features/workbench/trial";
import type { ExaminedForm } from "./subject";

export const VERDICTS = ["found", "not_found", "unknown"] as const;

export type Doubt = "noForm" | "noSample" | "tooFewRows" | "noAnswer" | "risky";

/** `rows` is the row cap where one was found, and otherwise how many rows came whole. */
export type Conclusion = ({ verdict: "found" | "not_found" } | { verdict: "unknown"; doubt: Doubt }) & {
  rows?: number;
};

export interface Bench extends ExaminedForm {
  send(path: string): Promise<Tried>;
  /** Known once the first experiment has found one. */
  rowCap?: number;
}

type Experiment = (bench: Bench) => Promise<Conclusion> | Conclusion;

const MANY_ROWS = 5000;
const MANY_TERMS = 60;

const text = (value: string): string => literal({ type: "text" }, value);
const unknown = (doubt: Doubt): Conclusion => ({ verdict: "unknown", doubt });
const oneOf = ({ key }: Bench, values: string[]): string =>
  values.map((value) => `${key} eq ${text(value)}`).join(" or ");
const firstRow = (bench: Bench): string => oneOf(bench, [bench.sample[0]]);
const everyRow = ({ key }: Bench): string => `${key} ne ''`;

function read({ form, key, send }: Bench, filter: string, options?: QueryOptions, more = ""): Promise<Tried> {
  return send(withQuery(form, { filter, select: [key], top: 2, ...options }) + more);
}

/** Whether each outcome shows the quirk. One that is not listed shows nothing either way. */
function judge({ trial }: Tried, shows: Partial<Record<RequestOutcome, boolean>>): Conclusion {
  const found = shows[trial.outcome];
  return found === undefined ? unknown("noAnswer") : { verdict: found ? "found" : "not_found" };
}

async function isDropped(bench: Bench, filter: string): Promise<Conclusion> {
  const tried = await read(bench, filter);
  return judge(tried, { answered: tried.rows.length > 0, refused: false });
}

async function isRefused(bench: Bench, filter: string): Promise<Conclusion> {
  return judge(await read(bench, filter), { answered: false, refused: true });
}

async function findsAnother(bench: Bench, value: string): Promise<Conclusion> {
  const tried = await read(bench, oneOf(bench, [value]));
  return judge(tried, { answered: tried.rows.some((row) => row[bench.key] !== value) });
}

async function isCut({ send, subform }: Bench, path: string): Promise<Conclusion> {
  if (!subform) return unknown("noSample");
  return judge(await send(`${path}&$expand=${subform}`), { answered: false, broken: true, dropped: true });
}

async function rowCap(bench: Bench): Promise<Conclusion> {
  const { key } = bench;
  const all = await read(bench, everyRow(bench), { orderBy: [{ field: key, direction: "asc" }], top: MANY_ROWS });
  const rows = all.rows.length;
  if (rows === 0) return unknown("noAnswer");
  if (rows >= MANY_ROWS || "@odata.nextLink" in all.body) return { verdict: "not_found", rows };
  const seen = new Set(all.rows.map((row) => row[key]));
  const rest = await read(bench, `${key} gt ${text(String(all.rows.at(-1)?.[key]))}`);
  if (rest.rows.some((row) => !seen.has(row[key]))) return { verdict: "found", rows };
  return rest.trial.outcome === "answered" ? { ...unknown("tooFewRows"), rows } : unknown("noAnswer");
}

/** In the order in which they run. Each is named for the simulator's switch that turns its quirk on. */
export const EXPERIMENTS = {
  rowCap,
  async skipStopsAtCap(bench) {
    if (!bench.rowCap) return unknown("noSample");
    const tried = await read(bench, everyRow(bench), {}, `&$skip=${bench.rowCap}`);
    return judge(tried, { answered: tried.rows.length === 0 });
  },
  async countIgnored(bench) {
    const tried = await read(bench, firstRow(bench), {}, "&$count=true");
    return judge(tried, { answered: !("@odata.count" in tried.body), refused: false });
  },
  async applyIgnored({ form, key, send }) {
    const tried = await send(`${form}?$apply=${encodeURIComponent("aggregate($count as Total)")}&$top=1`);
    return judge(tried, { answered: tried.rows.some((row) => key in row), refused: false });
  },
  unknownFilterColumnIgnored: (bench) => isDropped(bench, "NOSUCHCOLUMN eq 'x'"),
  otherFunctionsIgnored: (bench) => isDropped(bench, `length(${bench.key}) eq 999`),
  textFunctionsRefused: (bench) => isRefused(bench, `contains(${bench.key},${text(bench.sample[0])})`),
  wildcardEquals: (bench) => findsAnother(bench, `${bench.sample[0]}*`),
  async equalsIgnoresCase(bench) {
    const { key } = bench;
    const lettered = await read(bench, `${key} ge 'A' and ${key} lt 'zz'`, { top: 5 });
    const value = lettered.rows.map((row) => String(row[key])).find((found) => /^[a-z][^*]*$/i.test(found));
    if (!value) return unknown(lettered.trial.outcome === "answered" ? "noSample" : "noAnswer");
    return findsAnother(bench, value === value.toLowerCase() ? value.toUpperCase() : value.toLowerCase());
  },
  async orderByIgnored(bench) {
    const sorted = (direction: "asc" | "desc"): Promise<Tried> =>
      read(bench, oneOf(bench, bench.sample), { orderBy: [{ field: bench.key, direction }] });
    const [up, down] = [await sorted("asc"), await sorted("desc")];
    if (up.rows.length < 2 || down.rows.length < 2) return unknown("noAnswer");
    return judge(down, { answered: up.rows[0]?.[bench.key] === down.rows[0]?.[bench.key] });
  },
  filterWithExpandCut: (bench) => isCut(bench, withQuery(bench.form, { filter: firstRow(bench) })),
  selectWithExpand: (bench) =>
    bench.other
      ? isCut(
          bench,
          withQuery(`${bench.form}(${encodeURIComponent(text(bench.sample[0]))})`, { select: [bench.other] }),
        )
      : unknown("noSample"),
  nullComparisonFails: async (bench) =>
    judge(await read(bench, `${firstRow(bench)} and ${bench.key} ne null`), {
      answered: false,
      refused: true,
      crashed: true,
    }),
  inOperator: (bench) => isRefused(bench, `${bench.key} in (${bench.sample.map(text).join(",")})`),
  lambdasRefused: (bench) =>
    bench.subform ? isRefused(bench, `${firstRow(bench)} and ${bench.subform}/any()`) : unknown("noSample"),
  maxUrlLength: (bench) => isRefused(bench, oneOf(bench, Array(MANY_TERMS).fill(bench.sample[0]))),
} satisfies Record<string, Experiment>;

/** Never tried: the one can keep a server busy for minutes, and the other locks the user out. */
export const TOO_RISKY = ["countPathFails", "loginLock"] as const;

export type Quirk = keyof typeof EXPERIMENTS | (typeof TOO_RISKY)[number];
