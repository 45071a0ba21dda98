import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { expectBalancedBooks, reader } from "@/testing/books";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { serve } from "@/testing/raw-odata";
import { RELEASED_SCHEMA } from "./released-state";
import { openCompany } from "./state-file";

let file: string;

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "simulator-"));
  file = join(folder, "state.jsonl");
  return () => rmSync(folder, { recursive: true });
});

async function start(today: string) {
  const kept = openCompany(file, (day, carried) => createDemoCompany({ today: day, carried, size: SMALL }), today);
  const served = await serve({}, kept.company);
  Object.assign(served.simulator, kept);
  return {
    ...served,
    ...kept.restored,
    company: kept.company,
    row: async (path: string) => (await served.get(path)).json(),
  };
}

function saveReleased(today: string, writes: [method: string, path: string, body?: object][]) {
  const quirks = { dateOffset: "israel", dateComparison: "instant", deleteRefused: true, deepInsertPartlySaved: true };
  const lines = writes.map(([method, path, body]) => ({
    method,
    path,
    body: JSON.stringify(body) ?? "",
    now: `${today}T09:00:00`,
    quirks,
  }));
  writeFileSync(file, [{ today, schema: RELEASED_SCHEMA }, ...lines].map((line) => JSON.stringify(line)).join("\n"));
  return readFileSync(file, "utf8");
}

// What version 0.1 numbered the first document of each form, in a company made on that day.
const FIRST_NUMBERS = {
  "2026-12-29": {
    ORDERS: "SO26001650",
    PORDERS: "PO26000260",
    CPROF: "PQ26000217",
    DOCUMENTS_D: "SH26001610",
    DOCUMENTS_N: "RT26000037",
    DOCUMENTS_P: "GR26000255",
    DOCUMENTS_T: "WT26000053",
    DOCUMENTS_Q: "SC26000131",
    AINVOICES: "T10609",
    CINVOICES: "T9725",
    EINVOICES: "T1",
    TINVOICES: "T1",
    PINVOICES: "T1",
  },
  "2027-01-02": {
    ORDERS: "SO27000008",
    PORDERS: "PO27000002",
    CPROF: "PQ27000002",
    DOCUMENTS_D: "SH27000001",
    DOCUMENTS_N: "RT27000001",
    DOCUMENTS_P: "GR27000001",
    DOCUMENTS_T: "WT27000001",
    DOCUMENTS_Q: "SC27000002",
    AINVOICES: "T10609",
    CINVOICES: "T9725",
    EINVOICES: "T1",
    TINVOICES: "T1",
    PINVOICES: "T1",
  },
};

test.each(Object.entries(FIRST_NUMBERS))(
  "documents that were added with version 0.1 on %s keep their numbers",
  async (today, numbers) => {
    const body = (form: string) =>
      /^P|_P$/.test(form) ? { SUPNAME: "200001" } : form === "DOCUMENTS_T" ? {} : { CUSTNAME: "10023" };
    saveReleased(
      today,
      Object.keys(numbers).map((form) => ["POST", form, { ...body(form), DETAILS: "mine" }]),
    );
    const { company, loss } = await start("2027-03-01");
    const mine = Object.keys(numbers).map((form) =>
      reader(company)
        .rows(form)
        .find(({ DETAILS }) => DETAILS === "mine"),
    );
    expect(mine.map((row, at) => (at < 2 ? row.ORDNAME : (row.IVNUM ?? row.CPROFNUM ?? row.DOCNO)))).toEqual(
      Object.values(numbers),
    );
    expect(loss).toBeUndefined();
  },
);

test("rows of version 0.1 are carried whole, the rest is listed, and the old file is kept", async () => {
  const released = saveReleased("2026-12-29", [
    ["POST", "CUSTOMERS", { CUSTDES: "חדש" }],
    [
      "POST",
      "ORDERS",
      { CUSTNAME: "12287", CPROFNUM: "PQ26000001", ORDERITEMS_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 3 }] },
    ],
    ["PATCH", "ORDERS('SO26001650')/ORDERITEMS_SUBFORM(1)", { TQUANT: 7 }],
    ["PATCH", "ORDERS(%27SO26001647%27)", { DETAILS: "the draft" }],
    ["PATCH", "ORDERS('SO26000040')", { DETAILS: "an order that is gone" }],
    ["PATCH", "CUSTNOTESA(5)", { SUBJECT: "a task that is gone" }],
    ["PATCH", "CUSTOMERS('10023')", { PHONE: "03-5550100" }],
  ]);
  const first = await start("2027-01-10");
  expect(readFileSync(first.loss.keptAs, "utf8")).toBe(released);
  expect(readFileSync(first.loss.listedIn, "utf8").match(/^\w+ \S+/gm)).toEqual([
    "PATCH ORDERS('SO26000040')",
    "PATCH CUSTNOTESA(5)",
  ]);
  await first.send("PATCH", "ORDERS('SO26001650')", { DETAILS: "later" });

  const { row, get, loss, company } = await start("2027-02-15");
  expect(loss).toBeUndefined();
  expect(await row("ORDERS('SO26001650')?$expand=ORDERITEMS_SUBFORM")).toMatchObject({
    CDES: "חדש",
    DETAILS: "later",
    CURDATE: expect.stringContaining("2026-12-29"),
    ORDERITEMS_SUBFORM: [{ TQUANT: 7, PRICE: 15 }],
  });
  expect(await row("ORDERS('SO26001647')")).toMatchObject({ CUSTNAME: "10023", DETAILS: "the draft" });
  expect((await row("CUSTOMERS('10023')")).PHONE).toBe("03-5550100");
  expect((await get("ORDERS('SO26000040')")).status).toBe(404);
  expectBalancedBooks(company, "מבוטלת");
});

test("after a month unused the history ends today, and what was written in it is as it was left", async () => {
  const first = await start("2026-12-20");
  const order = (
    await first.send("POST", "ORDERS", { CUSTNAME: "10023", ORDERITEMS_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 5 }] })
  ).json();
  const path = `ORDERS('${order.ORDNAME}')?$expand=ORDERITEMS_SUBFORM`;
  await first.send("POST", "DOCUMENTS_D", {
    ORDNAME: order.ORDNAME,
    TRANSORDER_D_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 2 }],
  });
  const { "@odata.context": _, ...left } = await first.row(path);

  const second = await start("2027-01-25");
  expect(await second.row(path)).toMatchObject(left);
  expect(reader(second.company).rows("ORDERS").at(-1).CURDATE > "2027-01-20").toBe(true);
  await second.send("PATCH", `ORDERS('${reader(second.company).rows("ORDERS").at(-1).ORDNAME}')`, {
    DETAILS: "in January",
  });

  const third = await start("2027-01-25");
  expect(third.loss).toBeUndefined();
  for (const form of ["ORDERS", "LOGFILE", "AINVOICES"]) {
    expect(
      JSON.stringify(reader(third.company).rows(form)) === JSON.stringify(reader(second.company).rows(form)),
      form,
    ).toBe(true);
  }
});
