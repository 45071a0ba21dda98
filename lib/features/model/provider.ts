import type { LanguageModel } from "ai";
import type { ModelSettings } from "./settings";

// Taken before Next replaces it with a version that caches.
const { fetch } = globalThis;

// Anthropic's format needs a limit. OpenAI's servers disagree on the name of theirs, so they get none.
const MAX_ANTHROPIC_OUTPUT = 16_000;

/** Reaches the configured server alone. A redirect comes back as it is, so neither the key nor the rows follow it. */
export function modelFetch({ url }: ModelSettings): typeof fetch {
  const { origin } = new URL(url);
  return async (address, init) => {
    const target = new URL(address instanceof Request ? address.url : address);
    if (target.origin !== origin) throw new Error(`${target.host} is not the model's server.`);
    return fetch(address, { ...init, redirect: "manual" });
  };
}

/** The SDK is loaded here and not at start-up, since most meetings use no model. */
export async function loadProvider(
  settings: ModelSettings,
): Promise<{ model: LanguageModel; maxOutputTokens?: number }> {
  // With no key or address given, the Anthropic provider would take its own from the environment.
  const options = { baseURL: settings.url, apiKey: settings.key ?? "", fetch: modelFetch(settings) };
  if (settings.api === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return { model: createAnthropic(options)(settings.name), maxOutputTokens: MAX_ANTHROPIC_OUTPUT };
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return { model: createOpenAICompatible({ ...options, name: "model", includeUsage: true })(settings.name) };
}
