import { expect, onTestFinished, test, vi } from "vitest";
import { createRateLimiter } from "./rate-limiter";

const HOUR_MS = 3_600_000;

function paced(callsPerMinute: number) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const rateLimiter = createRateLimiter(callsPerMinute);
  rateLimiter.setSingleFile(false);
  const sent: string[] = [];
  async function ask(calls: number, who: "agent" | "person") {
    const turn = () => ({ urgent: who === "person", signal: new AbortController().signal });
    for (let call = 0; call < calls; call++) rateLimiter.run(async () => sent.push(who), turn());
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

/** Tasks whose calls each take 300 ms, one after another. Each gives how long it took. */
function tasks(callsPerMinute: number) {
  const { rateLimiter } = paced(callsPerMinute);
  const sentAt: { who: string; at: number }[] = [];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  async function task(who: string, calls: number, turn = {}) {
    const [started, signal] = [Date.now(), new AbortController().signal];
    const call = () => new Promise((resolve) => setTimeout(resolve, 300, sentAt.push({ who, at: Date.now() })));
    for (let made = 0; made < calls && !stop.signal.aborted; made++)
      await rateLimiter.run(call, { urgent: false, signal, ...turn });
    return Date.now() - started;
  }
  return { task, sentAt, sentBy: (name: string) => sentAt.filter(({ who }) => who === name).length };
}

test("beside five scans and a fill, every click and one-row read is answered in seconds, within the limit", async () => {
  const { task, sentAt, sentBy } = tasks(100);
  for (const agent of "ABCDE") task(agent, 1000);
  task("fill", 1000, { spare: true });
  const small = [];
  for (let second = 0; second < 300; second += 10) {
    await vi.advanceTimersByTimeAsync(10_000);
    small.push(task("click", 3, { urgent: true }), task("row", 1));
  }
  await vi.advanceTimersByTimeAsync(5000);
  expect(Math.max(...(await Promise.all(small)))).toBeLessThan(3000);
  expect(sentAt.filter(({ at }, index) => at - (sentAt[index - 100]?.at ?? 0) < 60_000)).toEqual([]);
  const shares = [..."ABCDE"].map(sentBy);
  expect(Math.min(...shares)).toBeGreaterThan(45);
  expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  expect(sentBy("fill")).toBeLessThan(5);
});

test.each([true, false])(
  "five scans that all call again at once (resumed: %s) leave room for small reads",
  async (resumed) => {
    const { task } = tasks(100);
    task("earlier", 75);
    await vi.advanceTimersByTimeAsync(42_000);
    for (const agent of "ABCDE") task(agent, 1000, { scan: { resumed } });
    await vi.advanceTimersByTimeAsync(4000);
    const small = [task("row", 1), task("page", 2), ...(resumed ? [task("sorted", 4)] : [])];
    await vi.advanceTimersByTimeAsync(30_000);
    expect(Math.max(...(await Promise.all(small)))).toBeLessThan(3000);
  },
);

test.each([
  ["a scan", {}, 75],
  ["work in the background", { spare: true }, 65],
])("alone, %s gets its share of every minute", async (who, turn, share) => {
  const { task, sentBy } = tasks(100);
  task(who, 1000, turn);
  await vi.advanceTimersByTimeAsync(5 * 61_000 - 1);
  expect(sentBy(who)).toBeGreaterThanOrEqual(5 * share - 5);
  expect(sentBy(who)).toBeLessThanOrEqual(5 * share);
});
