import { expect, test, vi } from "vitest";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { MINE, orderOf, startReps } from "@/testing/sales-reps";
import { scratchDir } from "@/testing/scratch";

// With VAT, each piece of `orderOf` comes to 118.
const role = { writes: "auto", approve_above: 1180 };
const lineOf = (key: object, TQUANT: number) => ({
  parents: [{ form: "ORDERS", key }],
  form: "ORDERITEMS",
  values: { PARTNAME: "P-100", TQUANT, PRICE: 100 },
});

test("a write goes up to the limit, and waits above it until a person approves", async () => {
  const { rami, approve, writesDuring, find } = await startReps(role);
  expect((await rami.write("create_record", orderOf(MINE, 10))).status).toBe("written");
  let large: { write_id: string };
  const sent = await writesDuring(async () => {
    const tried = await rami.write("create_record", { ...orderOf(MINE, 11), dry_run: true });
    expect(tried.warnings.join()).toContain("would wait");
    large = await rami.write("create_record", orderOf(MINE, 11));
    expect(large).toMatchObject({ status: "pending_approval", estimate: { total: 1298 }, link: expect.any(String) });
    expect((await rami.write("create_record", orderOf(MINE, 11))).write_id).toBe(large.write_id);
  });
  expect(sent).toEqual([]);
  expect(find("ORDERS", (await approve(large.write_id)).key).values.TOTPRICE).toBe(1298);
});

test("an order cannot be grown past the limit line by line, or by several lines at once", async () => {
  const { rami, dana, find } = await startReps(role);
  const { key } = await rami.write("create_record", orderOf(MINE, 2));
  const results = await Promise.all(
    [3, 4, 5].map((quantity, index) => (index % 2 ? dana : rami).write("create_record", lineOf(key, quantity))),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(["pending_approval", "written", "written"]);
  expect(find("ORDERS", key).values.TOTPRICE).toBeLessThanOrEqual(1180);
  const markup = { form: "ORDERS", key, values: { PERCENT: -90 } };
  expect((await rami.write("update_record", markup)).status).toBe("pending_approval");
});

test("a quantity in the factory's unit has no estimate, and so cannot slip under the limit", async () => {
  const { rami, services, writesDuring } = await startReps(role);
  // The simulator's own is read-only, as not every tenant's is.
  const { schema } = await services.catalog.get();
  schema.type("ORDERITEMS").columns.find(({ name }) => name === "QUANT").readOnly = false;
  const { key } = await rami.write("create_record", orderOf(MINE, 2));
  const { parents, form } = lineOf(key, 1);
  const line = { PARTNAME: "P-100", QUANT: 900, PRICE: 100 };
  const sent = await writesDuring(async () => {
    for (const [tool, args] of [
      ["update_record", { parents, form, key: { KLINE: 1 }, values: { QUANT: 900 } }],
      ["create_record", { parents, form, values: line }],
      ["create_record", { ...orderOf(MINE), subforms: { ORDERITEMS: [line] } }],
    ]) {
      const { write_id } = await rami.write(tool, args);
      expect(services.writes.get(write_id)).toMatchObject({
        status: "pending_approval",
        hold: { cause: "no_estimate" },
      });
    }
  });
  expect(sent).toEqual([]);
});

test("another currency is converted, a credit counts by its size, and a write with no estimate waits", async () => {
  const { rami, services, find } = await startReps(role);
  const holdOf = async (tool: string, args: object) =>
    services.writes.get((await rami.write(tool, args)).write_id).hold;
  expect(await holdOf("create_record", orderOf(MINE, 2, { CODE: "USD" }))).toBeUndefined();
  expect(await holdOf("create_record", orderOf(MINE, 3, { CODE: "USD" }))).toEqual({
    cause: "above",
    limit: 1180,
    converted: 1274.4,
  });
  expect(await holdOf("create_record", orderOf(MINE, -11))).toMatchObject({ cause: "above" });
  const credit = { form: "CUSTOMERS", key: { CUSTNAME: MINE }, values: { MAX_CREDIT: 9e6 } };
  expect(await holdOf("update_record", credit)).toMatchObject({ cause: "no_estimate" });
  find("CURRENCIES", { CODE: "EUR" }).values.EXCH = 0;
  expect(await holdOf("create_record", orderOf(MINE, 1, { CODE: "EUR" }))).toMatchObject({ cause: "no_rate" });
  expect(services.writes.pending()).toHaveLength(4);
});

test("a request waits for days, through a restart, and the reason for declining it reaches the agent", async () => {
  const [settings, stateDir] = [{ approval: { expires_after: "3d" } }, scratchDir()];
  const first = await startReps(role, settings, { stateDir });
  const ids = [];
  for (const quantity of [20, 30, 40])
    ids.push((await first.rami.write("create_record", orderOf(MINE, quantity))).write_id);
  first.stop();

  const asked = Date.now();
  const clock = vi.spyOn(Date, "now").mockReturnValue(asked + 2.9 * 86_400_000);
  const { services, connect } = await startGuarded(profileOf({ roles: { rep: role }, ...settings }), { stateDir });
  expect((await services.writes.approve(ids[0], new AbortController().signal)).status).toBe("written");
  services.writes.decline(ids[1], undefined, "קודם שיסגור את החוב");
  const { structuredContent } = await (await connect(first.rami.secret)).client.callTool({
    name: "get_write",
    arguments: { write_id: ids[1] },
  });
  expect(structuredContent).toMatchObject({ status: "declined", reason: "קודם שיסגור את החוב" });
  clock.mockReturnValue(asked + 3 * 86_400_000);
  expect(services.writes.get(ids[2]).status).toBe("expired");
  clock.mockRestore();
});

test.each([
  [{ roles: { sales: { approve_above: 5 } } }, "needs writes: auto"],
  [{ roles: { automation: { approve_above: "5,000" } } }, "without separators"],
  [{ approval: { expires_after: 3 } }, "such as 30m"],
  [{ approval: { expires_after: "0m" } }, "more than nothing"],
  [{ approval: { notify_url: "hooks.example/x" } }, "begins with https"],
])("a profile with %j is refused", (settings, why) => {
  expect(() => profileOf(settings)).toThrow(why);
});
