import { isLoopback } from "@/lib/core/odata/tenant";

export interface ModelSettings {
  api: "anthropic" | "openai";
  name: string;
  /** What comes before `/messages` or `/chat/completions`. */
  url: string;
  key?: string;
}

export type SettingsFault = "api" | "url" | "noUrl" | "noName" | "noKey" | "key" | "anthropicKey" | "plainHttp";

/** Wrong settings do not keep the app from starting: all else in a meeting works without a model. */
export type ModelSetup =
  { state: "off" } | { state: "wrong"; fault: SettingsFault } | { state: "set"; settings: ModelSettings };

/** The most tool calls in one task. Refused and malformed ones count. */
export const MAX_STEPS = 25;

const ANTHROPIC = "https://api.anthropic.com";
const ANTHROPIC_KEY = "sk-ant-";
const DEFAULT_CLAUDE = "claude-sonnet-5-5";

const wrong = (fault: SettingsFault): ModelSetup => ({ state: "wrong", fault });

const tidy = (value: string | undefined): string | undefined => value?.replace(/\p{Cf}/gu, "").trim() || undefined;

/** People paste the bare host, or the whole address of the endpoint. */
function toBaseUrl({ origin, pathname }: URL): string {
  const path = pathname.replace(/\/+$/, "");
  return origin + (path ? path.replace(/\/(chat\/completions|messages)$/, "") : "/v1");
}

export function modelSetup(env: Record<string, string | undefined>): ModelSetup {
  const [model, address, format, ownKey, anthropicKey] = [
    env.SHOWROOM_MODEL,
    env.SHOWROOM_MODEL_URL,
    env.SHOWROOM_MODEL_API?.toLowerCase(),
    env.SHOWROOM_MODEL_KEY,
    env.ANTHROPIC_API_KEY,
  ].map(tidy);
  if (!(model || address || ownKey || anthropicKey)) return { state: "off" };

  const url = URL.parse(address ?? ANTHROPIC);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return wrong("url");
  const atAnthropic = url.origin === ANTHROPIC;
  const api = format ?? (atAnthropic ? "anthropic" : "openai");
  if (api !== "anthropic" && api !== "openai") return wrong("api");
  const name = model ?? (api === "anthropic" ? DEFAULT_CLAUDE : undefined);
  // Otherwise another provider's key would go to Anthropic.
  const forClaude = api === "anthropic" && /^claude/i.test(name ?? "") && (ownKey?.startsWith(ANTHROPIC_KEY) ?? true);
  if (!address && !forClaude) return wrong("noUrl");
  if (!name) return wrong("noName");

  const key = ownKey ?? (atAnthropic ? anthropicKey : undefined);
  if (!key && atAnthropic) return wrong("noKey");
  if (key && /[^!-~]/.test(key)) return wrong("key");
  if (key?.startsWith(ANTHROPIC_KEY) && api === "openai" && !atAnthropic) return wrong("anthropicKey");
  if (key && url.protocol === "http:" && !isLoopback(url.hostname)) return wrong("plainHttp");
  return { state: "set", settings: { api, name, url: toBaseUrl(url), key } };
}
