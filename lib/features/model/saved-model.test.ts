import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { PROVIDERS } from "./providers";
import { openSavedModel, typedModel } from "./saved-model";

test("a typed key outlives a restart, comes before .env, is never shown, and follows no change of server", () => {
  const file = join(scratchDir(), "model.json");
  const open = () => openSavedModel(file, { ANTHROPIC_API_KEY: "sk-ant-env" });
  const save = (typed) => open().save(typedModel.parse(typed));
  save({ url: PROVIDERS.google.url, key: " \u200fAIza-typed\n" });
  save({ url: PROVIDERS.google.url, name: "gemini-3.8-flash" });
  expect(open().setup().settings).toMatchObject({ api: "google", name: "gemini-3.8-flash", key: "AIza-typed" });
  expect(open().shown()).toEqual({ url: PROVIDERS.google.url, name: "gemini-3.8-flash", context: "", hasKey: true });
  expect(statSync(file).mode & 0o077).toBe(0);

  expect(() => save({ url: PROVIDERS.openai.url })).toThrow("needs an API key");
  expect(() => save({ url: PROVIDERS.openai.url, key: "sk-ant-typed" })).toThrow("another provider");
  expect(() => save({ name: "qwen3" })).toThrow("address");
  expect(open().setup().settings.key).toBe("AIza-typed");
  save({ url: "https://models.example", name: "qwen3", context: "32k" });
  expect(open().setup().settings).toMatchObject({ api: "openai", key: undefined, context: 32_000 });

  writeFileSync(file, "{");
  expect(open().setup()).toEqual({ state: "wrong", fault: "file" });
  open().remove();
  expect([existsSync(file), open().setup().settings.key]).toEqual([false, "sk-ant-env"]);
});
