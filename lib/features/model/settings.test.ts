import { expect, test } from "vitest";
import { liveModel } from "@/testing/live-model";
import { modelFetch } from "./provider";
import { modelSetup } from "./settings";

const LOCAL = { SHOWROOM_MODEL: "qwen3", SHOWROOM_MODEL_URL: "http://localhost:11434/v1" };

test("with no setting there is no model", () => {
  expect(modelSetup({ SHOWROOM_MODEL_KEY: " " })).toEqual({ state: "off" });
});

test("a key alone means Claude, and our own setting comes first", () => {
  expect(modelSetup({ ANTHROPIC_API_KEY: "\u200fsk-ant-a " }).settings).toEqual({
    api: "anthropic",
    name: expect.stringMatching(/^claude/),
    url: "https://api.anthropic.com/v1",
    key: "sk-ant-a",
    context: 200_000,
  });
  expect(modelSetup({ ANTHROPIC_API_KEY: "sk-ant-a", SHOWROOM_MODEL_KEY: "sk-ant-b" }).settings.key).toBe("sk-ant-b");
});

const GOOGLE = "https://generativelanguage.googleapis.com/v1beta";

test.each([
  [{ OPENAI_API_KEY: "k" }, "responses", "https://api.openai.com/v1"],
  [{ SHOWROOM_MODEL_KEY: "sk-proj-k" }, "responses", "https://api.openai.com/v1"],
  [{ SHOWROOM_MODEL: "gemini-3.8-flash", ANTHROPIC_API_KEY: "other", GEMINI_API_KEY: "k" }, "google", GOOGLE],
  [
    { SHOWROOM_MODEL_URL: `${GOOGLE}/openai/`, SHOWROOM_MODEL_API: "openai", SHOWROOM_MODEL_KEY: "k" },
    "google",
    GOOGLE,
  ],
  [
    { SHOWROOM_MODEL_URL: "https://api.openai.com/v1/chat/completions", SHOWROOM_MODEL_KEY: "k" },
    "responses",
    "https://api.openai.com/v1",
  ],
])("%o reaches the maker in its own format", (env, api, url) => {
  expect(modelSetup(env).settings).toMatchObject({ api, url, key: expect.stringMatching(/k$/) });
});

test.each([
  LOCAL,
  { ...LOCAL, SHOWROOM_MODEL_API: "Anthropic" },
  { ...LOCAL, SHOWROOM_MODEL_URL: "https://api.anthropic.com.example/v1" },
])("ANTHROPIC_API_KEY goes to no other server: %o", (env) => {
  expect(modelSetup({ ...env, ANTHROPIC_API_KEY: "sk-ant-a" })).toMatchObject({ settings: { key: undefined } });
});

test.each([
  ["http://localhost:11434", "http://localhost:11434/v1"],
  ["http://localhost:11434/v1/", "http://localhost:11434/v1"],
  [" https://models.example/api/v1/chat/completions", "https://models.example/api/v1"],
  ["https://models.example/claude/v1/messages", "https://models.example/claude/v1"],
])("the address %s is read as %s", (SHOWROOM_MODEL_URL, url) => {
  expect(modelSetup({ ...LOCAL, SHOWROOM_MODEL_URL }).settings.url).toBe(url);
});

test.each([
  ["url", { ...LOCAL, SHOWROOM_MODEL_URL: "localhost:11434" }],
  ["url", { ...LOCAL, SHOWROOM_MODEL_URL: "https://dana:secret@models.example/v1" }],
  ["url", { ...LOCAL, SHOWROOM_MODEL_URL: "https://models.example/v1?key=secret" }],
  ["api", { ...LOCAL, SHOWROOM_MODEL_API: "gemini" }],
  ["noUrl", { SHOWROOM_MODEL: "gpt-5", SHOWROOM_MODEL_KEY: "secret" }],
  ["noUrl", { SHOWROOM_MODEL_KEY: "sk-or-secret" }],
  ["noUrl", { SHOWROOM_MODEL: "gemini-3.8-flash", SHOWROOM_MODEL_KEY: "sk-proj-secret" }],
  ["foreignKey", { SHOWROOM_MODEL_URL: "https://api.openai.com", SHOWROOM_MODEL_KEY: "AIza-secret" }],
  ["context", { ...LOCAL, SHOWROOM_MODEL_CONTEXT: "4096" }],
  ["noName", { SHOWROOM_MODEL_URL: LOCAL.SHOWROOM_MODEL_URL }],
  ["noKey", { SHOWROOM_MODEL: "claude-sonnet-5-5" }],
  ["key", { ANTHROPIC_API_KEY: "sk-ant-…" }],
  ["foreignKey", { ...LOCAL, SHOWROOM_MODEL_KEY: "sk-ant-secret" }],
  ["plainHttp", { ...LOCAL, SHOWROOM_MODEL_URL: "http://models.example/v1", SHOWROOM_MODEL_KEY: "secret" }],
])("the fault %s is named, and no value with it", (fault, env) => {
  expect(modelSetup(env)).toEqual({ state: "wrong", fault });
});

test("the model's fetch reaches its own server and no other", async () => {
  const own = await liveModel("openai");
  const other = await liveModel("openai");
  const fetch = modelFetch(own.settings);
  await fetch(own.server.url);
  await expect(fetch(other.server.url)).rejects.toThrow("is not the model's server");
  expect([own.server.requests.length, other.server.requests.length]).toEqual([1, 0]);
});
