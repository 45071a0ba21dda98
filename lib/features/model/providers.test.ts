import { expect, test } from "vitest";
import { connectAgent } from "@/lib/features/agents/connect";
import { INNER_HOST, startCompanyNetwork } from "@/testing/company-network";
import { liveModel } from "@/testing/live-model";
import { MODEL_KEY } from "@/testing/model-server";
import { USAGE } from "@/testing/model-wire";
import { startWriting } from "@/testing/writing";
import { countTokens, fitHistory } from "./context";
import { APIS } from "./providers";
import { modelSetup } from "./settings";
import { runTask } from "./task";

const COUNT = { name: "count_records", input: { form: "ORDERS" } };
const PAGE = { name: "query_records", input: { form: "ORDERS", limit: 500 } };

async function start(api, script?) {
  const { runtime } = await startWriting();
  const { server, settings } = await liveModel(api, script);
  const agent = await connectAgent(runtime, { role: "sales", holder: "Dana", client: "Model" });
  const { activity } = runtime;
  return {
    server,
    settings,
    agent,
    run: (more?) => runTask({ settings, agent, activity, question: "כמה הזמנות יש?", ...more }),
    said: (kind) => activity.page().entries.filter((entry) => entry.kind === kind),
  };
}

test.each(APIS)(
  "a model thinks between several tool steps, and its signed thoughts go back to it (%s)",
  async (api) => {
    const { server, run, said } = await start(api);
    const customer = { name: "get_record", input: { form: "CUSTOMERS", key: { as_json: '{"CUSTNAME":"10023"}' } } };
    server.queue(
      { thought: "Which form?", calls: [{ name: "find_forms", input: { query: "orders" } }] },
      { thought: "Count, and look.", text: "בודק.", calls: [COUNT, customer] },
      ({ results }) => ({ thought: "Done.", text: `יש ${results[1].count} הזמנות.` }),
    );
    const thinking = [];
    const { ending, steps, reply, usage, history } = await run({ onThinking: (now) => thinking.push(now) });
    expect(ending).toEqual({ how: "finished" });
    expect(steps.map(({ answer }) => answer.isError)).toEqual([false, false, false]);
    expect(said("reply").map(({ text }) => text)).toEqual(["בודק.", reply]);
    expect(reply).toBe(`יש ${steps[1].answer.result.count} הזמנות.`);
    expect(usage).toEqual({ input: 3 * USAGE.input, output: 3 * USAGE.output, exact: true });
    expect([thinking.filter(Boolean).length, thinking.at(-1)]).toEqual([3, false]);
    const { signatures, headers, body } = server.requests[2];
    expect(signatures).toEqual(["signed_1", "signed_2"]);
    expect(JSON.stringify(headers)).toContain(MODEL_KEY);
    if (api === "responses") expect([body.store, body.tools[0].strict]).toEqual([false, false]);

    for (const [end, kind] of [
      [{ cut: "end" }, "cut"],
      [{ tooLong: true }, "tooLong"],
      [{ status: 400, text: "API key not valid. Please pass a valid API key." }, "keyRefused"],
    ]) {
      server.queue({ text: "I will count them", calls: [COUNT], ...end });
      expect(await run({ history })).toMatchObject({ ending: { trouble: { kind } }, steps: [] });
    }
  },
);

test("a long chat stays within the context, keeps its question, and says once that it dropped something", async () => {
  const { server, settings, run, said } = await start("google");
  server.queue(...Array(8).fill({ thought: "More.", calls: [PAGE] }), { text: "Done." });
  const context = 40_000;
  expect((await run({ settings: { ...settings, context } })).ending.how).toBe("finished");
  for (const { body } of server.requests) expect(JSON.stringify(body).length / 3).toBeLessThan(context);
  const { results, questions } = server.requests.at(-1);
  expect([questions.length, results.length]).toEqual([1, 8]);
  expect([results[0], results[7]]).toMatchObject([{ dropped: expect.any(String) }, { rows: expect.any(Array) }]);
  expect(said("note")).toMatchObject([{ text: { en: expect.stringContaining("dropped") } }]);
});

test("old questions go whole, the model is told, and Claude gets no thought that was signed with them", async () => {
  const { agent, settings } = await start("anthropic");
  const history = Array.from({ length: 30 }, (_, index) => [
    { role: "user", content: `${index} ${"שאלה ".repeat(1000)}` },
    {
      role: "assistant",
      content: [
        { type: "reasoning", text: "Hmm." },
        { type: "text", text: "Yes." },
      ],
    },
  ]).flat();
  expect(fitHistory(history, agent, settings)).toBeUndefined();
  const fitted = fitHistory(history, agent, { ...settings, context: 32_000 });
  expect(countTokens(agent, fitted)).toBeLessThan(24_000);
  expect([fitted[0].content, fitted[1].role, fitted.at(-2)]).toEqual([
    expect.stringContaining("no longer fits"),
    "user",
    history.at(-2),
  ]);
  expect(JSON.stringify(fitted)).not.toContain("reasoning");
});

test("a server that refuses the length is asked again with less, until nothing more can go", async () => {
  const refusal = { status: 400, text: "prompt is too long: 210000 tokens > 200000 maximum" };
  const { server, run, said } = await start("anthropic", () => refusal);
  server.queue({ calls: [PAGE] }, { calls: [PAGE] }, refusal, { text: "Done." });
  const { reply, history } = await run();
  expect([reply, said("note").length]).toEqual(["Done.", 1]);
  expect((await run({ history })).ending.trouble.kind).toBe("contextFull");
});

test("a server that cuts the prompt in silence is found out, and nothing is done on Ollama's answer", async () => {
  const { server, run, said } = await start("openai");
  server.loaded.push({ name: "test-model:latest", context_length: 4096 });
  server.queue({ calls: [COUNT], fingerprint: "fp_ollama" });
  expect((await run()).steps).toEqual([]);
  expect(said("stop")[0].text.en).toMatch(/only 4,096 tokens.*Ollama/);

  server.loaded[0].context_length = 65_536;
  server.queue({ text: "Hello.", fingerprint: "fp_ollama" });
  expect([(await run()).reply, said("note")]).toEqual(["Hello.", []]);
  server.queue({ calls: [PAGE] }, { text: "Some.", inputTokens: 4096 });
  await run();
  expect(said("note")[0].text.en).toContain("far less");
});

test("a model is reached through a company's certificate and proxy, whose faults come with their cure", async () => {
  const { server, run, said } = await start("anthropic", () => ({ text: "Hello." }));
  const { innerUrl, rootFile, proxy, tunnels } = await startCompanyNetwork(server.url);
  const env = { ...server.env("anthropic"), SHOWROOM_MODEL_URL: innerUrl, HTTPS_PROXY: proxy };
  await run(modelSetup(env));
  expect(said("stop")[0].text.en).toMatch(/does not trust.*PRIORITY_CA_FILE/);
  expect((await run(modelSetup({ ...env, PRIORITY_CA_FILE: rootFile }))).reply).toBe("Hello.");
  expect(tunnels).toContain(`${INNER_HOST}:443`);
});
