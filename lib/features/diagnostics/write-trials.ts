import { randomBytes } from "node:crypto";
import type { Key } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import { getField } from "@/lib/core/catalog/locate";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { parseRows } from "@/lib/core/odata/answers";
import { withDeadline } from "@/lib/core/odata/deadline";
import { compare } from "@/lib/core/odata/filter";
import { withQuery } from "@/lib/core/odata/paths";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import { createRowCap } from "@/lib/core/records/row-cap";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import type { Intent } from "@/lib/core/writes/intent";
import type { Write } from "@/lib/core/writes/write";
import { WRITE_CHECKS, type WriteCheck, type WriteReport } from "./findings-text";
import type { ErpJobContext } from "./spare-calls";

export type WriteNeeds = Pick<Services, "erp" | "writes" | "source" | "getCursors">;

interface TestOrder {
  created: Write;
  key: Key;
  day: string;
  /** Adds to one of the order's subforms. */
  add(form: string, values: Intent["values"]): Promise<Write>;
  reading<T>(work: (queryContext: QueryContext) => Promise<T>): Promise<T>;
}

const WRITE_MS = 200_000;
const DAY_MS = 86_400_000;
/** The two clocks may differ by this much. */
const CLOCK_SLACK_MS = 600_000;
const FILE_CONTENT = btoa("Priority Showroom test file");

function requireWritten(write: Write): Write {
  if (write.status === "written") return write;
  if (write.problem) throw Failure.from(write.problem);
  throw new Failure("unavailable", localize("writes.reasons.unknown"), "See the journal.");
}

const CHECKS: Record<WriteCheck, (order: TestOrder) => Promise<boolean> | boolean> = {
  dates: ({ created, day }) => String(created.record?.CURDATE).startsWith(`${day}T00:00:00`),
  async remarks({ add }) {
    const { record, differences = [] } = await add("ORDERSTEXT", { TEXT: "בדיקה: 1 < 2\nSecond line" });
    return differences.length === 0 && /בדיקה.*(<\/p>|<br|\n).*Second line/s.test(String(record?.TEXT));
  },
  async singleRows({ add }) {
    await add("SHIPTO2", { ADDRESS: "Test 1" });
    return (await add("SHIPTO2", { ADDRESS: "Test 2" })).record?.ADDRESS === "Test 2";
  },
  async attachments({ add, reading }) {
    const file = { EXTFILEDES: "test", [FILE_FIELD]: `data:text/plain;base64,${FILE_CONTENT}` };
    const { parents, form, key = {} } = await add("EXTFILES", file);
    const row = await reading((queryContext) => readRecord(queryContext, { parents, form, key }));
    return String(row[FILE_FIELD]).endsWith(FILE_CONTENT);
  },
  since: ({ created, key, reading }) =>
    reading(async ({ erp, catalog, requestOptions }) => {
      const filter = compare(getField(catalog.form("ORDERS"), "ORDNAME"), "eq", key.ORDNAME ?? "");
      const since = new Date(Date.parse(created.createdAt) - CLOCK_SLACK_MS).toISOString().slice(0, 19);
      const path = `${withQuery("ORDERS", { filter, select: ["ORDNAME"] })}&$since=${since}Z`;
      return parseRows(await erp.read({ method: "GET", path }, requestOptions)).length === 1;
    }),
};

/** Makes one tagged customer and an order, as the operator and through the journal. `note` hears of each step. */
export async function tryWriting(
  { erp, writes, source, getCursors }: WriteNeeds,
  { catalog, signal: cancelled, turn, progress }: ErpJobContext,
  note: (report: WriteReport) => void,
): Promise<void> {
  const reading: TestOrder["reading"] = async (work) => {
    await turn();
    const context = { erp, catalog, cursors: getCursors("doctor"), rowCap: createRowCap() };
    return withDeadline(WRITE_MS, cancelled, (signal) =>
      work({ ...context, requestOptions: { signal, urgent: true } }),
    );
  };
  async function make(intent: Intent): Promise<Write> {
    const { write } = await reading((queryContext) => writes.make({ intent, queryContext }));
    writes.markAcknowledged(write);
    return requireWritten(write);
  }

  const tag = `TEST-${randomBytes(3).toString("hex").toUpperCase()}`;
  const day = new Date(Date.parse(source().today) - DAY_MS).toISOString().slice(0, 10);
  const report: WriteReport = { checks: {} };
  await make({ parents: [], form: "CUSTOMERS", values: { CUSTNAME: tag, CUSTDES: `Priority Showroom ${tag}` } });
  note(Object.assign(report, { customer: tag }));
  const created = await make({ parents: [], form: "ORDERS", values: { CUSTNAME: tag, CURDATE: day, DETAILS: tag } });
  const { key = {} } = created;
  note(Object.assign(report, { order: String(key.ORDNAME) }));

  const add: TestOrder["add"] = (form, values) => make({ parents: [{ form: "ORDERS", key }], form, values });
  for (const [index, name] of WRITE_CHECKS.entries()) {
    progress(index, WRITE_CHECKS.length);
    try {
      report.checks[name] = { works: await CHECKS[name]({ created, key, day, add, reading }) };
    } catch (error) {
      if (cancelled.aborted || !isFailure(error) || error.kind === "auth_failed") throw error;
      const isUnsettled = isFailure(error, "unknown_form", "unavailable", "rate_limited");
      report.checks[name] = { works: isUnsettled ? undefined : false, said: error.said };
    }
    note(report);
  }
}
