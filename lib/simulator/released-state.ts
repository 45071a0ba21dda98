import { type Day, isoDate, parseDay, weekday } from "./erp/days";

// The state files of version 0.1 hold writes to a company that is made no more. A write says nothing of the number
// that its document got, so that is worked out here, from how many documents the old company had.

/** The hash of the old company's own schema, which its files begin with. */
export const RELEASED_SCHEMA = "8941e21ee27a5062dc8ba1f0b313af46b537b5fc576fa162a997b2b3bce0eb00";

interface ReleasedForm {
  column: string;
  prefix: string;
  /** How many it had on each working day, as digits of base 36, from the day on which it was made backwards. */
  daily?: string;
  /** For invoices: the highest temporary number that it had. */
  last?: number;
}

const SHIPMENTS = `0i429431777677753b59844667469594336963a556647b77667538884464544948f439574733962e645a9659576482a77855
    66679317797766657656a949476a55453b655a567a8871549444487b7379374398867384b444b5c1a333b356679a77453964
    4a738887956854776565376946564763697ba827368259a7655647989567b29183759733a5264666776444a58a7966793566
    6578d37367598478578554555744baa4556583877875955745758b4457335c8686646124123021`;

const RETURNS = `0000000000000001000000010000100001100000000000100001100000000000000001000000010001000100000000000010
    0100000100000000001000000001000000010000100000000010010010000010100000000000001000000000010000100000
    0010100000000010000000001000000020000100000010000000100000001000010000000000000000010001000001000010
    010000000100000010000000000010100000000000011000000010000001`;

/** The digits for `count` documents, of which the one at `index` is as many working days old as `age` says. */
function spread(count: number, age: (index: number) => number): string {
  const daily: number[] = [];
  for (let index = 0; index < count; index++) daily[age(index)] = (daily[age(index)] ?? 0) + 1;
  return Array.from(daily, (each = 0) => each.toString(36)).join("");
}

function releasedForms(): Map<string, ReleasedForm> {
  const invoice = (last = 0): ReleasedForm => ({ column: "IVNUM", prefix: "T", last });
  return new Map(
    Object.entries<ReleasedForm>({
      ORDERS: { column: "ORDNAME", prefix: "SO", daily: spread(2418, (index) => Math.floor((index * 380) / 2418)) },
      CPROF: { column: "CPROFNUM", prefix: "PQ", daily: spread(310, (index) => Math.floor(index * 1.2)) },
      PORDERS: { column: "ORDNAME", prefix: "PO", daily: "1".repeat(380) },
      DOCUMENTS_D: { column: "DOCNO", prefix: "SH", daily: SHIPMENTS },
      DOCUMENTS_N: { column: "DOCNO", prefix: "RT", daily: RETURNS },
      DOCUMENTS_P: { column: "DOCNO", prefix: "GR", daily: "0011101110111011".padEnd(370, "1") },
      DOCUMENTS_T: { column: "DOCNO", prefix: "WT", daily: spread(76, (index) => 1 + index * 5) },
      DOCUMENTS_Q: { column: "DOCNO", prefix: "SC", daily: spread(140, (index) => index * 2) },
      AINVOICES: invoice(10_608),
      CINVOICES: invoice(9724),
      EINVOICES: invoice(),
      PINVOICES: invoice(),
      TINVOICES: invoice(),
    }),
  );
}

/** The old company's tasks had the numbers up to this one. */
const LAST_TASK = 180;
/** Its featured draft had this many lines, of which only the first is the same now. */
const DRAFT_LINES = 7;
const DOCUMENT_NUMBER = /\b(?:[A-Z]{2}\d{8}|T\d{1,9})\b/g;

/** The last counter of each series that the form had, such as 1637 for SO26. */
function lastCounters({ prefix, daily, last }: ReleasedForm, madeOn: Day): Map<string, number> {
  const counters = new Map(last === undefined ? [] : [[prefix, last]]);
  let day = madeOn;
  for (const digit of daily?.replace(/\s/g, "") ?? "") {
    const series = prefix + isoDate(day).slice(2, 4);
    counters.set(series, (counters.get(series) ?? 0) + Number.parseInt(digit, 36));
    do day--;
    while (weekday(day) > 4);
  }
  return counters;
}

export interface ReleasedWrite {
  method: string;
  path: string;
  body: string;
  now: string;
}

export interface Translation<T> {
  /** The writes, with each new document's number in its body. One to a row that is another row now is missing. */
  writes: (T | undefined)[];
  /** Every document number that the writes give or mention, so that none of them comes to mean another document. */
  numbers: string[];
  /** The old number of the draft that the scenarios work on. */
  draft: string;
}

/** Rewrites the writes of a version 0.1 file, whose company was made on `madeOn`, for today's company. */
export function translateReleased<T extends ReleasedWrite>(madeOn: string, released: readonly T[]): Translation<T> {
  const forms = new Map(
    [...releasedForms()].map(([name, form]) => [name, { ...form, counters: lastCounters(form, parseDay(madeOn)) }]),
  );
  const numberIn = (series: string, counter: number): string =>
    series + String(counter).padStart(series === "T" ? 0 : 6, "0");
  const orderSeries = `SO${madeOn.slice(2, 4)}`;
  const draft = numberIn(orderSeries, (forms.get("ORDERS")?.counters.get(orderSeries) ?? 0) - 2);

  function withNumber(write: T): T {
    const form = write.method === "POST" ? forms.get(write.path.replace(/\/$/, "")) : undefined;
    if (!form) return write;
    const { column, prefix, counters } = form;
    // An invoice could then be marked final with nothing booked.
    const { FINAL, ...values }: Record<string, unknown> = JSON.parse(write.body);
    const series = prefix === "T" ? prefix : prefix + String(values.CURDATE ?? values.PDATE ?? write.now).slice(2, 4);
    const number = String(values[column] || numberIn(series, (counters.get(series) ?? 0) + 1));
    const [, own, counter] =
      new RegExp(`^(${prefix === "T" ? prefix : `${prefix}\\d\\d`})(\\d{1,9})$`).exec(number) ?? [];
    if (own) counters.set(own, Math.max(counters.get(own) ?? 0, Number(counter)));
    return { ...write, body: JSON.stringify({ ...values, [column]: number }) };
  }

  function isAnotherRow({ path }: T): boolean {
    const plain = decodeURIComponent(path);
    const task = Number(/^CUSTNOTESA\((?:CUSTNOTE=)?(\d+)\)/.exec(plain)?.[1]);
    const line = plain.includes(`'${draft}'`) ? Number(/ORDERITEMS_SUBFORM\((?:KLINE=)?(\d+)\)/.exec(plain)?.[1]) : 0;
    return task <= LAST_TASK || (line > 1 && line <= DRAFT_LINES);
  }

  const writes = released.map((write) => (isAnotherRow(write) ? undefined : withNumber(write)));
  const numbers = released.flatMap(
    ({ path, body }, index) =>
      `${decodeURIComponent(path)} ${writes[index]?.body ?? body}`.match(DOCUMENT_NUMBER) ?? [],
  );
  return { writes, numbers: [...new Set([draft, ...numbers])], draft };
}
