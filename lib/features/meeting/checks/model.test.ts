import { expect, test } from "vitest";
import { APIS } from "@/lib/features/model/providers";
import { modelSetup } from "@/lib/features/model/settings";
import { liveModel } from "@/testing/live-model";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { checkModel } from "./model";

const CALL = { thought: "Any will do.", calls: [{ name: "find_forms", input: { query: "orders" } }] };

async function check(setup, signal = new AbortController().signal) {
  const { runtime } = await startShowroom({ company: tinyCompany() });
  const finding = await checkModel(runtime, setup, signal);
  expect(runtime.activity.page()).toMatchObject({ calls: [], entries: [] });
  return finding;
}

test.each(APIS)("a model is ready when it calls a tool and goes on from its result (%s)", async (api) => {
  const { server, setup } = await liveModel(api, () => ({ text: "OK" }));
  server.queue(CALL);
  expect(await check(setup)).toMatchObject({ state: "ready", detail: "test-model" });
  expect(server.requests[0].tools).toContain("query_records");
  expect(server.requests[1].results).toHaveLength(1);
});

test("a model that calls no tool, or whose second step is refused, is not ready", async () => {
  const { server, setup } = await liveModel("openai", () => ({ text: "OK" }));
  expect(await check(setup)).toMatchObject({ state: "failed", note: { en: expect.stringContaining("did not call") } });
  server.queue(CALL, { status: 400, text: "Function call is missing a thought_signature" });
  expect(await check(setup)).toMatchObject({ state: "failed", detail: expect.stringContaining("thought_signature") });
});

test("a refusal comes with the server's reason", async () => {
  const { setup } = await liveModel("openai", () => ({ status: 400, text: "This model does not support tools" }));
  expect(await check(setup)).toMatchObject({ state: "failed", detail: "This model does not support tools" });
});

test("a server that is silent until the time is up has failed", async () => {
  const deadline = new AbortController();
  const { setup } = await liveModel("openai", () => {
    deadline.abort();
    return { hold: new Promise(() => {}) };
  });
  expect(await check(setup, deadline.signal)).toEqual({ state: "failed", note: "modelSilent" });
});

test("no model is not a failure, and wrong settings are", async () => {
  expect((await check(modelSetup({}))).state).toBe("off");
  expect(await check(modelSetup({ SHOWROOM_MODEL: "qwen3" }))).toMatchObject({
    state: "failed",
    note: { en: expect.stringContaining("SHOWROOM_MODEL_URL") },
  });
});
