import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "@/lib/core/store/database";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { scratchDir } from "@/testing/scratch";
import { openBudgets } from "./budgets";

const FIND = ["find_forms", { query: "orders" }];
const limited = (budgets: object) => profileOf({ roles: { automation: { budgets } } });
const newOrder = (lines: number) => ({
  form: "ORDERS",
  values: { CUSTNAME: "10023" },
  subforms: { ORDERITEMS: Array.from({ length: lines }, () => ({ PARTNAME: "P-100", TQUANT: 1 })) },
});

/** Budgets follow the clock, so an hour must not end in the middle of a test. */
function stopClockAt(moment: Date) {
  vi.useFakeTimers({ toFake: ["Date"], now: moment });
  onTestFinished(() => vi.useRealTimers());
}

test("refused calls count, running out is an error, and each token has its own budget until it is cleared", async () => {
  stopClockAt(new Date(2026, 2, 15, 10, 30));
  const { agentIn, services, requestsDuring } = await startGuarded(limited({ calls: { per_hour: 4 } }));
  const agent = await agentIn("automation");
  expect((await agent.fail("delete_record", {})).kind).toBe("not_allowed");
  expect((await agent.fail("count_records", { from: "ORDERS" })).kind).toBe("invalid_input");
  expect((await agent.fail("count_records", { form: "ORDERZ" })).kind).toBe("unknown_form");
  await agent.call(...FIND);
  const sent = await requestsDuring(async () => {
    expect((await agent.fail("count_records", { form: "ORDERS" })).kind).toBe("budget_exhausted");
  });
  expect(sent).toEqual([]);
  expect(services.activity.page().calls.at(-1).problem.reason.he).toContain("מכסה של קריאות");

  const [spent] = services.budgets.spending();
  expect(spent).toMatchObject({
    holder: "Test automation",
    allowances: [
      { meter: "calls", used: 4, limit: 4 },
      { meter: "transactions", used: 0 },
    ],
  });
  await (await agentIn("automation")).call(...FIND);
  services.budgets.clear(spent.tokenId);
  expect(services.budgets.spending()).toHaveLength(1);
  await agent.call(...FIND);
});

test("writes that race for the last transactions cannot overspend, and dry runs cost none", async () => {
  stopClockAt(new Date(2026, 2, 15, 10, 30));
  const { agentIn, writesDuring, simulator } = await startGuarded(limited({ transactions: { per_day: 5 } }));
  const agent = await agentIn("automation");
  await agent.call("create_record", { ...newOrder(4), dry_run: true });
  expect((await agent.refused("create_record", newOrder(5), [false])).kind).toBe("budget_exhausted");
  const create = (REFERENCE: string) =>
    agent.client.callTool({
      name: "create_record",
      arguments: { ...newOrder(1), values: { CUSTNAME: "10023", REFERENCE }, dry_run: false },
    });
  let results = [];
  const sent = await writesDuring(async () => {
    results = await Promise.all(["a", "b", "c", "d"].map(create));
  });
  expect(sent).toHaveLength(2);
  expect(simulator.transactions).toBe(4);
  const stopped = results.filter(({ isError }) => isError).map(({ content }) => content[0].text);
  expect(stopped).toEqual(Array(2).fill(expect.stringContaining("budget_exhausted")));
});

test("what was spent outlives a restart, and each limit renews with the company's hour or day", () => {
  stopClockAt(new Date("2026-03-15T10:59:00+05:30"));
  const { roles } = limited({ calls: { per_hour: 2, per_day: 3 } });
  const file = `${scratchDir()}/state.db`;
  function spendAfterRestart(amount: number) {
    const database = openDatabase(file);
    try {
      openBudgets(database, { roles, timezone: "Asia/Kolkata" }, () => {}).spend(
        { tokenId: "t", holder: "h", role: roles.get("automation") },
        "calls",
        amount,
      );
    } finally {
      database.close();
    }
  }
  spendAfterRestart(2);
  expect(() => spendAfterRestart(1)).toThrow(/2 calls each hour/);
  vi.setSystemTime("2026-03-15T11:00:00+05:30");
  spendAfterRestart(1);
  expect(() => spendAfterRestart(1)).toThrow(/3 calls each day/);
  vi.setSystemTime("2026-03-16T00:00:00+05:30");
  spendAfterRestart(2);
});
