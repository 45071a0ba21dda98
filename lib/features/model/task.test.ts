import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectAgent } from "@/lib/features/agents/connect";
import { listTools } from "@/mcp/tools";
import { liveModel } from "@/testing/live-model";
import { MODEL_KEY } from "@/testing/model-server";
import { USAGE } from "@/testing/model-wire";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { MAX_STEPS } from "./settings";
import { runTask } from "./task";

const COUNT = { name: "count_records", input: { form: "ORDERS" } };
const FORBIDDEN = { name: "update_record", input: { form: "ORDERS", key: {}, values: {}, dry_run: false } };

describe.each(["anthropic", "openai"])("in the %s format", (api) => {
  async function start(script?) {
    const { runtime } = await startShowroom({ company: tinyCompany() });
    const { server, settings } = await liveModel(api, script);
    const agent = await connectAgent(runtime, { role: "reader", holder: "Dana", client: "Model" });
    const { activity } = runtime;
    return {
      server,
      settings,
      runtime,
      run: (more?) => runTask({ settings, agent, activity, question: "כמה הזמנות יש?", ...more }),
      calls: () => activity.page().calls,
      entries: () => activity.page().entries,
    };
  }

  test("the model calls a tool under its role, and answers from the result", async () => {
    const { server, runtime, run, calls, entries } = await start();
    server.queue({ text: "בודק.", calls: [COUNT] }, ({ results }) => ({ text: `יש **${results[0].count}** הזמנות.` }));
    const { ending, steps, usage, reply } = await run();
    expect(ending).toEqual({ how: "finished" });
    expect(steps[0].answer.result.count).toBeGreaterThan(0);
    expect(reply).toBe(`יש **${steps[0].answer.result.count}** הזמנות.`);
    expect(usage).toEqual({ input: 2 * USAGE.input, output: 2 * USAGE.output, exact: true });
    expect(calls()).toMatchObject([{ tool: "count_records", role: "reader", status: "done" }]);
    expect(entries().map(({ kind, text, state }) => [kind, text, state])).toEqual([
      ["question", "כמה הזמנות יש?", undefined],
      ["reply", "בודק.", undefined],
      ["reply", reply, undefined],
    ]);
    const [{ tools, system, headers }] = server.requests;
    expect(tools).toEqual(listTools(runtime.roles.get("reader")).map(({ listing }) => listing.name));
    expect(system).toContain("Priority ERP");
    expect(api === "anthropic" ? headers["x-api-key"] : headers.authorization).toContain(MODEL_KEY);
  });

  test("a tool that the role lacks is refused by the server, and refusals use up the steps", async () => {
    const { run, calls, entries, server } = await start(() => ({ calls: [FORBIDDEN, FORBIDDEN] }));
    const { ending, history } = await run();
    expect(ending).toEqual({ how: "outOfSteps" });
    expect(calls().map(({ problem }) => problem.kind)).toEqual(Array(MAX_STEPS).fill("not_allowed"));
    expect(entries().at(-1)).toMatchObject({ kind: "stop", text: { en: expect.stringContaining("not finished") } });
    server.queue({ text: "I may not." });
    expect((await run({ history, question: "Why?" })).ending.how).toBe("finished");
  });

  test("a model that answers right after its last step has finished", async () => {
    const { run, server } = await start();
    server.queue({ calls: Array(MAX_STEPS).fill(FORBIDDEN) }, { text: "I may not." });
    expect((await run()).ending.how).toBe("finished");
  });

  test("arguments that are not JSON cost a step, and the model is told", async () => {
    const { run, server, calls } = await start();
    server.queue({ calls: [{ name: "count_records", input: '{"form": ORD' }] }, { text: "Sorry." });
    expect((await run()).steps).toHaveLength(1);
    expect(server.requests[1].results).toMatchObject([{ error: { kind: "invalid_input" } }]);
    expect(calls()).toEqual([]);
  });

  test("a reply streams into the log, and Stop keeps what was said and makes none of its calls", async () => {
    const { run, server, entries, calls } = await start();
    const text = "This is the start of a long answer";
    server.queue({ text, calls: [COUNT], hold: new Promise(() => {}) });
    const stop = new AbortController();
    const running = run({ signal: stop.signal });
    await expect.poll(() => entries()[1], { timeout: 20_000 }).toMatchObject({ text, state: "streaming" });
    stop.abort();
    expect(await running).toMatchObject({ ending: { how: "stopped" }, usage: { exact: false } });
    expect(entries().slice(1)).toMatchObject([{ text, state: "stopped" }, { kind: "stop" }]);
    expect(calls()).toEqual([]);
  });

  test("Stop during a read cancels it, and makes no later call", async () => {
    const { run, server, runtime, calls } = await start();
    const stop = new AbortController();
    runtime.activity.listen(() => calls().length > 0 && stop.abort());
    server.queue({ calls: [COUNT, COUNT] });
    const { ending, steps } = await run({ signal: stop.signal });
    expect(ending.how).toBe("stopped");
    expect(steps).toMatchObject([{ answer: { problem: { kind: "cancelled" } } }]);
    await expect.poll(() => calls()[0].status, { timeout: 20_000 }).not.toBe("running");
    expect(calls()).toHaveLength(1);
  });

  test.each([
    [401, "keyRefused"],
    [404, "notFound"],
    [400, "rejected"],
    [429, "rateLimited"],
    [529, "overloaded"],
  ])("HTTP %i ends as %s, shows no key, and the task can go on", async (status, kind) => {
    const printed = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
    onTestFinished(() => vi.restoreAllMocks());
    const { run, server, entries, calls } = await start(() => ({ status, text: `Not for ${MODEL_KEY}` }));
    server.queue({ calls: [COUNT] });
    const failed = await run();
    expect(failed.ending).toMatchObject({ how: "failed", trouble: { kind } });
    expect(entries().at(-1)).toMatchObject({ kind: "stop", text: { he: expect.stringMatching(/מודל/) } });
    expect(entries().at(-1).detail).toBe(status === 401 ? undefined : "Not for ***");
    expect(JSON.stringify([failed, entries()])).not.toContain(MODEL_KEY);
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();

    server.queue({ text: "Here it is." });
    expect((await run({ history: failed.history, question: undefined })).reply).toBe("Here it is.");
    expect(server.requests.at(-1)).toMatchObject({ questions: ["כמה הזמנות יש?"], results: [{ exact: true }] });
    expect(calls()).toHaveLength(1);
  });

  test("one passing overload is not noticed", async () => {
    const { run, server } = await start();
    server.queue({ status: 529 }, { text: "Hello." });
    expect((await run()).reply).toBe("Hello.");
  });

  test.each([
    [{ cut: "drop" }, "cut"],
    [{ cut: "end" }, "cut"],
    [{ cut: "overloaded" }, api === "anthropic" ? "overloaded" : "cut"],
    [{ tooLong: true }, "tooLong"],
  ])("an answer that ends with %o is shown as stopped, and its calls are not made", async (end, kind) => {
    const { run, server, entries, calls } = await start();
    const hold = vi.waitUntil(() => entries()[1]?.text === "I will count them", 20_000);
    server.queue({ text: "I will count them", calls: [COUNT], hold, ...end });
    expect((await run()).ending).toMatchObject({ how: "failed", trouble: { kind } });
    expect(entries().slice(1)).toMatchObject([{ text: "I will count them", state: "stopped" }, { kind: "stop" }]);
    expect(calls()).toEqual([]);
  });

  test("an empty answer is not passed off as finished", async () => {
    const { run } = await start(() => ({}));
    expect((await run()).ending.trouble.kind).toBe("empty");
  });

  test("a server that is down is named", async () => {
    const { run, server, entries } = await start();
    server.close();
    expect((await run()).ending.trouble.kind).toBe("unreachable");
    expect(entries().at(-1).text.en).toContain(new URL(server.url).host);
  });

  test.each([302, 307])("a %i redirect is not followed", async (status) => {
    const { server: elsewhere } = await liveModel(api);
    const { run } = await start(() => ({ status, headers: { location: `${elsewhere.url}/models` } }));
    expect((await run()).ending.trouble.kind).toBe("redirected");
    expect(elsewhere.requests).toEqual([]);
  });

  test("the SDK takes neither a key nor an address from the environment", async () => {
    const { server: elsewhere } = await liveModel(api);
    vi.stubEnv("ANTHROPIC_API_KEY", "sk-ant-own");
    vi.stubEnv("ANTHROPIC_BASE_URL", elsewhere.url);
    onTestFinished(() => vi.unstubAllEnvs());
    const { run, server, settings } = await start(() => ({ text: "Hello." }));
    expect((await run({ settings: { ...settings, key: undefined } })).reply).toBe("Hello.");
    expect(JSON.stringify(server.requests)).not.toContain("sk-ant-own");
    expect(elsewhere.requests).toEqual([]);
  });
});
