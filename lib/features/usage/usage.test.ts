import readExcelFile from "read-excel-file/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeWorkbook } from "@/lib/features/forms/export/workbook";
import { MINE, orderOf, startReps } from "@/testing/sales-reps";
import { toSheets } from "./sheets";
import { readUsage } from "./usage";

const rules = [{ kind: "unique", name: "One card", form: "CUSTOMERS", fields: ["CUSTDES"] }];

test("use is counted by person and by the company's week, and agrees with what Priority was sent", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  // The last minute of a Saturday in Israel.
  vi.setSystemTime("2026-02-28T21:59:00Z");
  const settings = { rules, approval: { expires_after: "1d" } };
  const { rami, dana, agentOf, services, simulator, approve, requestsDuring } = await startReps(
    { writes: "auto", approve_above: 1000 },
    settings,
  );
  await agentOf("Noa", {});
  const requests = await requestsDuring(async () => {
    await rami.write("create_record", orderOf(MINE, 1));
    await rami.write("create_record", { ...orderOf(MINE, 2), dry_run: true });
    await rami.fail("count_records", { form: "USERS" });

    vi.setSystemTime("2026-03-14T22:00:00Z");
    const ids = [];
    for (const quantity of [20, 30, 40, 50])
      ids.push((await rami.write("create_record", orderOf(MINE, quantity))).write_id);
    for (const [index, minutes] of ["10", "30"].entries()) {
      vi.setSystemTime(`2026-03-14T22:${minutes}:00Z`);
      await approve(ids[index]);
    }
    services.writes.decline(ids[2]);
    await dana.fail("query_records", { form: "USERS" });
    await dana.fail("get_record", { form: "CUSTOMERS", key: { CUSTNAME: "nobody" } });
    for (const CUSTDES of ["גליל כלי עבודה", "גליל כלי-עבודה"]) {
      const { write_id } = await dana.write("create_record", { form: "CUSTOMERS", values: { CUSTDES } });
      if (write_id) await dana.write("get_write", { write_id });
    }
  });
  vi.setSystemTime("2026-03-17T08:00:00Z");
  services.people.change(dana.person.id, { name: "=Dana", role: "rep" });

  const usage = await readUsage(services, 13);
  expect(usage.total).toMatchObject({ erpCalls: requests.length, transactions: simulator.transactions, writes: 3 });
  expect(usage.byPerson).toMatchObject([
    { holder: "Rami", calls: 7, approved: 2, declined: 1, expired: 1, minutesToApproval: 20, refusals: 0, failures: 1 },
    { holder: "=Dana", calls: 4, writes: 0, refusals: 2, failures: 2, minutesToApproval: undefined },
    { holder: "Noa", calls: 0 },
  ]);
  expect(usage.byWeek.map(({ week, calls }) => `${week} ${calls}`)).toEqual([
    "2026-03-15 8",
    "2026-03-08 0",
    "2026-03-01 0",
    "2026-02-22 3",
  ]);
  expect(usage.failures).toMatchObject([
    { kind: "rule_refused", detail: { en: expect.stringContaining("One card") }, times: 2, people: 1 },
    { kind: "form_closed", subject: { en: expect.stringContaining("USERS") }, times: 2, people: 2 },
  ]);
  expect(JSON.stringify(usage)).not.toMatch(/גליל|10023/);
  expect(await readUsage({ ...services, logDays: 7 }, 3)).toMatchObject({ total: { calls: 8 }, logDays: 7 });

  const [first, ...more] = Object.values(toSheets(usage, "en", (name) => name));
  const file = await writeWorkbook({ ...first, more, language: "en", about: { title: "About", facts: [] } });
  const [people, weeks, both, failures] = await readExcelFile(Buffer.from(await file.arrayBuffer()));
  expect(people.data[2].slice(0, 2)).toEqual(["=Dana", 4]);
  expect(weeks.data[1].slice(0, 2)).toEqual([new Date("2026-03-15"), 8]);
  expect(both.data.map((row) => row[1]).slice(1, 4)).toEqual(["=Dana", "Rami", "Rami"]);
  expect(failures.data[2][0]).toBe("This form is closed to the API.");
});
