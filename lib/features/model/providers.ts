/** The makers whose own service can be reached with a key alone. */
export const PROVIDERS = {
  anthropic: {
    api: "anthropic",
    url: "https://api.anthropic.com/v1",
    model: "claude-sonnet-5-5",
    modelNames: /^claude/i,
    keys: /^sk-ant-/,
    keySettings: ["ANTHROPIC_API_KEY"],
    context: 200_000,
  },
  openai: {
    api: "responses",
    url: "https://api.openai.com/v1",
    model: "gpt-5.6",
    modelNames: /^(gpt|o\d)/i,
    keys: /^sk-(proj|svcacct)-/,
    keySettings: ["OPENAI_API_KEY"],
    context: 128_000,
  },
  google: {
    api: "google",
    url: "https://generativelanguage.googleapis.com/v1beta",
    model: "gemini-flash-latest",
    modelNames: /^gemini/i,
    keys: /^AIza/,
    keySettings: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    context: 200_000,
  },
} as const;

export type Provider = (typeof PROVIDERS)[keyof typeof PROVIDERS];

/** Wire formats. `openai` is Chat Completions, which most other servers speak, and `responses` is OpenAI's own. */
export const APIS = ["anthropic", "openai", "responses", "google"] as const;

/** In tokens, for any other server. It is the least that Ollama advises for agents. */
export const DEFAULT_CONTEXT = 64_000;

/** The tools' definitions and one full result need about this much. */
export const LEAST_CONTEXT = 16_000;
