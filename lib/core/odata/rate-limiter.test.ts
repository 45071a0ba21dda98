import { expect, onTestFinished, test, vi } from "vitest";
import { createRateLimiter } from "./rate-limiter";

const HOUR_MS = 3_600_000;

function paced(callsPerMinute: number) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const rateLimiter = createRateLimiter(callsPerMinute);
  rateLimiter.trustLogin(true);
  const sent: string[] = [];
  async function ask(calls: number, who: "agent" | "person") {
    const turn = { urgent: who === "person", signal: new AbortController().signal };
    for (let call = 0; call < calls; call++) rateLimiter.run(async () => sent.push(who), turn);
    await vi.advanceTimersByTimeAsync(1);
  }
  return { rateLimiter, sent, ask };
}

test.each([-HOUR_MS, HOUR_MS])("with the clock moved by %d ms, the next calls leave a minute later", async (shift) => {
  const { rateLimiter, sent, ask } = paced(10);
  await ask(9, "agent");
  vi.setSystemTime(Date.now() + shift);
  await ask(5, "agent");
  await vi.advanceTimersByTimeAsync(59_000);
  expect([sent.length, rateLimiter.callsLeft(), rateLimiter.isSpent()]).toEqual([9, 1, true]);
  await vi.advanceTimersByTimeAsync(3000);
  expect([sent.length, rateLimiter.callsLeft(), rateLimiter.isSpent()]).toEqual([14, 5, false]);
});

test("when the minute is used up, a person's call is the first of the next", async () => {
  const { sent, ask } = paced(10);
  await ask(10, "person");
  await ask(3, "agent");
  await ask(1, "person");
  await vi.advanceTimersByTimeAsync(62_000);
  expect(sent.slice(10)).toEqual(["person", "agent", "agent", "agent"]);
});

test("a hold ends in time though the clock is set back", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const rateLimiter = createRateLimiter(undefined);
  rateLimiter.hold(5);
  vi.setSystemTime(Date.now() - HOUR_MS);
  expect(await rateLimiter.run(async () => "sent", { urgent: true, signal: AbortSignal.timeout(2000) })).toBe("sent");
});
