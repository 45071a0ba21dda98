import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "@/lib/core/policy/profile";
import { startGuarded } from "@/testing/guarded-company";

const NOTE = { form: "CURRENCIES", summary: "לעדכן את שער הדולר ל-3.7" };

test("a note waits for a person under its token's holder, once, and Priority hears nothing", async () => {
  const { agentIn, services, requestsDuring } = await startGuarded(DEFAULT_PROFILE);
  const agent = await agentIn("sales");
  const sent = await requestsDuring(async () => {
    expect(await agent.call("request_change", NOTE)).toMatchObject({ request_id: 1, status: "waiting_for_person" });
    expect((await agent.call("request_change", NOTE)).request_id).toBe(1);
  });
  expect(sent).toEqual([]);
  expect(services.changeRequests.list()).toMatchObject([
    { ...NOTE, holder: "Test sales", role: "sales", handledAt: null },
  ]);

  services.changeRequests.mark(1, true);
  await agent.call("request_change", NOTE);
  expect(services.changeRequests.list().map(({ id, handledAt }) => [id, handledAt !== null])).toEqual([
    [2, false],
    [1, true],
  ]);
});

test("an empty note is refused", async () => {
  const agent = await (await startGuarded(DEFAULT_PROFILE)).agentIn("sales");
  expect((await agent.fail("request_change", { summary: "  " })).kind).toBe("invalid_input");
});
