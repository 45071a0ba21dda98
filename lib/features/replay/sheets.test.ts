import { expect, test } from "vitest";
import { listWarnings } from "@/lib/core/activity/warnings";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";
import { findFigure } from "./figure";
import { sheetsAfter, shownForm } from "./sheets";
import { buildTimeline } from "./timeline";

/** A place's sheet at each step of the first run. */
function sheetsOver({ replays }, pathId: string) {
  const recording = replays.get("1");
  const calls = buildTimeline(recording).steps.map(({ call }) => call);
  return calls.map((_, step) => sheetsAfter(recording, calls.slice(0, step + 1)).get(pathId));
}

test("a row keeps its old value through a dry run, a wait and a decline, and changes only when saved", async () => {
  const { services, sales, auto, approve } = await startWriting();
  const setPhone = (PHONE, dry_run = false) => ({ ...CUSTOMER, values: { PHONE }, dry_run });
  const old = (await sales.call("get_record", CUSTOMER)).record.PHONE;
  await sales.write("update_record", setPhone("dry", true));
  services.writes.decline((await sales.write("update_record", setPhone("declined"))).write_id);
  await approve((await sales.write("update_record", setPhone("approved"))).write_id);
  services.activity.startRun();
  await auto.write("update_record", setPhone("later"));

  const phones = sheetsOver(services, "CUSTOMERS").map(({ rows }) => rows[0].values.PHONE);
  expect(phones).toEqual([old, old, old, old, old, "approved"]);
});

test("a new row and its lines appear once they are saved, with what Priority filled in", async () => {
  const { services, sales, approve } = await startWriting();
  const { key, record } = await approve((await sales.write("create_record", NEW_ORDER)).write_id);
  const [waiting, saved] = sheetsOver(services, "ORDERS");
  expect(waiting.rows).toEqual([]);
  expect(saved.rows).toMatchObject([{ key, values: { CDES: record.CDES } }]);
  const [none, lines] = sheetsOver(services, `ORDERS:${key.ORDNAME}/ORDERITEMS`);
  expect(none).toBeUndefined();
  expect(lines.rows).toMatchObject([{ values: { PARTNAME: "P-100", QPRICE: 30 } }]);
});

test("a list comes to the top in its own order, and only the columns that were read are shown", async () => {
  const { services, sales } = await startWriting();
  const query = { form: "CUSTOMERS", fields: ["PHONE"], limit: 2 };
  const { rows } = await sales.call("query_records", query);
  const last = await sales.call("query_records", { ...query, order_by: [{ field: "CUSTNAME", direction: "desc" }] });
  await sales.call("get_record", { form: "CUSTOMERS", key: { CUSTNAME: rows[1].CUSTNAME }, fields: ["PHONE"] });
  const sheet = sheetsOver(services, "CUSTOMERS").at(-1);
  expect(sheet.rows.map(({ values }) => values)).toEqual([...last.rows, ...rows]);
  expect(shownForm(services.replays.get("1"), sheet).fields.map(({ name }) => name)).toEqual(["CUSTNAME", "PHONE"]);
});

test("a count and a total keep their figures, their labels and their warnings", async () => {
  const { services, sales } = await startWriting();
  const { count } = await sales.call("count_records", { form: "ORDERS" });
  const total = await sales.call("aggregate_records", {
    form: "ORDERS",
    group_by: [{ field: "CDES" }],
    measures: [{ fn: "sum", field: "ORDERITEMS_SUBFORM.TQUANT" }, { fn: "count" }],
  });
  const recording = services.replays.get("1");
  const [counted, totalled] = recording.calls.map((call) => findFigure(recording, call));
  expect(counted).toMatchObject({ exact: true, rows: [{ count }] });
  expect(totalled.rows).toEqual(total.groups.map(({ key, values }) => ({ ...key, ...values })));
  expect(totalled.columns.slice(0, 2).map(({ fn, field }) => [fn, field.label.en])).toEqual([
    [undefined, "Customer Name"],
    ["sum", "Quantity"],
  ]);
  expect(total.warnings).not.toEqual([]);
  const { localized } = listWarnings(recording.calls[1]);
  expect(localized.map(({ en }) => en)).toEqual(total.warnings);
  for (const { he } of localized) expect(he).toMatch(/^[^a-z]+$/);
});
