import type { LanguageModel, streamText } from "ai";
import { networkFetch } from "@/lib/core/network/fetch";
import type { ModelSettings } from "./settings";

// Anthropic's format needs a limit. OpenAI's servers disagree on the name of theirs, so they get none.
const MAX_ANTHROPIC_OUTPUT = 16_000;

type ModelOptions = { model: LanguageModel } & Pick<
  Parameters<typeof streamText>[0],
  "maxOutputTokens" | "providerOptions"
>;

/** Reaches the configured server alone. A redirect comes back as it is, so neither the key nor the rows follow it. */
export function modelFetch({ url, network }: ModelSettings): typeof fetch {
  const { origin } = new URL(url);
  return async (address, init) => {
    const target = new URL(address instanceof Request ? address.url : address);
    if (target.origin !== origin) throw new Error(`${target.host} is not the model's server.`);
    return networkFetch(target, { ...init, redirect: "manual" }, network);
  };
}

/** A package is loaded here and not at start-up, since most meetings use no model. */
export async function loadProvider(settings: ModelSettings): Promise<ModelOptions> {
  const { api, name } = settings;
  // With no key or address given, a provider would take its own from the environment.
  const options = { baseURL: settings.url, apiKey: settings.key ?? "", fetch: modelFetch(settings) };
  switch (api) {
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return { model: createAnthropic(options)(name), maxOutputTokens: MAX_ANTHROPIC_OUTPUT };
    }
    case "responses": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      // By default OpenAI keeps the conversation, and so the client's rows. This way its thinking comes back sealed.
      return { model: createOpenAI(options).responses(name), providerOptions: { openai: { store: false } } };
    }
    case "google": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return { model: createGoogleGenerativeAI(options)(name) };
    }
    case "openai": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      // The package keeps a thought signature under this name, and sends back only one that is under "google".
      return { model: createOpenAICompatible({ ...options, name: "google", includeUsage: true })(name) };
    }
  }
}
