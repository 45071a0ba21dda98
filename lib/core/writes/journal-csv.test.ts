import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";
import { journalCsv } from "./journal-csv";

test("entries are numbered with no gap, however often each was saved on its way", async () => {
  const { auto, services } = await startWriting();
  for (const PHONE of ["1", "2", "3"])
    await auto.write("update_record", { ...CUSTOMER, values: { PHONE }, dry_run: false });
  const csv = await new Response(journalCsv(services.writes.page, {})).text();
  expect(csv.match(/^\d+/gm)).toEqual(["3", "2", "1"]);
});

test("what Priority changed along with an update is listed", async () => {
  const { auto, byHand, services } = await startWriting();
  const { key } = await auto.write("create_record", NEW_ORDER);
  const line = { parents: [{ form: "ORDERS", key }], form: "ORDERITEMS", key: { KLINE: 1 } };
  await byHand({ ...line, values: { TQUANT: 4 } });
  const csv = await new Response(journalCsv(services.writes.page, {})).text();
  const [update, create] = parse(csv, { columns: true });
  expect(JSON.parse(update.also_changed).QPRICE).toEqual({ before: 30, after: 60 });
  expect(create.also_changed).toBe("");
});
