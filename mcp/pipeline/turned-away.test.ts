import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "@/lib/core/policy/profile";
import { startGuarded } from "@/testing/guarded-company";

test("a reader's update is logged with the row that it aimed at, marked as refused", async () => {
  const { agentIn, services } = await startGuarded(DEFAULT_PROFILE);
  await services.catalog.get();
  const reader = await agentIn("reader");
  const update = { form: "ORDERS", key: { ORDNAME: "SO1" }, values: { DETAILS: "x" }, dry_run: false };
  const lastCall = () => services.activity.page().calls.at(-1);

  expect((await reader.fail("update_record", update)).kind).toBe("not_allowed");
  expect(lastCall()).toMatchObject({
    status: "refused",
    erpCalls: 0,
    sentence: { he: expect.stringContaining("SO1") },
    touches: [{ form: "ORDERS", mark: "refused", fields: ["DETAILS"], rows: [{ key: update.key }] }],
  });

  // The answer is the same for a form that does not exist, so it tells a reader nothing.
  expect((await reader.fail("update_record", { ...update, form: "NOSUCH" })).kind).toBe("not_allowed");
  expect(lastCall().touches).toEqual([]);
});
