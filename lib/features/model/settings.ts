import type { Env } from "@/lib/core/env/env";
import { isLoopback, type Network, readNetwork } from "@/lib/core/network/network";
import { APIS, DEFAULT_CONTEXT, LEAST_CONTEXT, PROVIDERS, type Provider } from "./providers";

export interface ModelSettings {
  api: (typeof APIS)[number];
  name: string;
  /** What comes before `/messages`, `/responses`, `/chat/completions` or `/models`. */
  url: string;
  key?: string;
  /** How many tokens the model can hold. */
  context: number;
  network?: Network;
}

export type SettingsFault =
  "api" | "url" | "noUrl" | "noName" | "noKey" | "key" | "foreignKey" | "plainHttp" | "context" | "file";

/** Wrong settings do not keep the app from starting: all else in a meeting works without a model. */
export type ModelSetup =
  { state: "off" } | { state: "wrong"; fault: SettingsFault } | { state: "set"; settings: ModelSettings };

/** The most tool calls in one task. Refused and malformed ones count. */
export const MAX_STEPS = 25;

const MAKERS: Provider[] = Object.values(PROVIDERS);

const wrong = (fault: SettingsFault): ModelSetup => ({ state: "wrong", fault });

const tidy = (value: string | undefined): string | undefined => value?.replace(/\p{Cf}/gu, "").trim() || undefined;

/** People paste the bare host, or the whole address of the endpoint. */
function toBaseUrl({ origin, pathname }: URL, api: ModelSettings["api"]): string {
  const path = pathname.replace(/\/+$/, "");
  if (!path) return origin + (api === "google" ? "/v1beta" : "/v1");
  return origin + path.replace(/\/(chat\/completions|messages|responses)$/, "");
}

export function modelSetup(env: Env): ModelSetup {
  const [model, address, format, ownKey, size] = [
    env.SHOWROOM_MODEL,
    env.SHOWROOM_MODEL_URL,
    env.SHOWROOM_MODEL_API?.toLowerCase(),
    env.SHOWROOM_MODEL_KEY,
    env.SHOWROOM_MODEL_CONTEXT,
  ].map(tidy);
  const findKey = (maker?: Provider): string | undefined =>
    maker?.keySettings.map((name) => tidy(env[name])).find(Boolean);
  if (!(model || address || ownKey || MAKERS.some(findKey))) return { state: "off" };

  // With no address, a key goes only to a maker whose key it plainly is.
  const keyMaker = MAKERS.find(({ keys }) => keys.test(ownKey ?? ""));
  const meant = model ? MAKERS.find(({ modelNames }) => modelNames.test(model)) : (keyMaker ?? MAKERS.find(findKey));
  const typed = address ?? (ownKey && keyMaker !== meant ? undefined : meant?.url);
  if (!typed) return wrong("noUrl");
  const url = URL.parse(typed);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return wrong("url");
  const maker = MAKERS.find((one) => new URL(one.url).origin === url.origin);
  const named = APIS.find((one) => one === (format ?? "openai"));
  if (!named) return wrong("api");
  // The makers' Chat Completions lose the model's thinking between steps, or refuse tools.
  const api = maker?.api ?? named;
  const usual = MAKERS.find((one) => one.api === api);
  const name = model ?? usual?.model;
  if (!name) return wrong("noName");

  const key = ownKey ?? findKey(maker);
  if (!key && maker) return wrong("noKey");
  if (key && /[^!-~]/.test(key)) return wrong("key");
  // A gateway in front of OpenAI or Google may speak Chat Completions. One in front of Anthropic must be declared.
  if (keyMaker && keyMaker.api !== api && (maker || keyMaker === PROVIDERS.anthropic)) return wrong("foreignKey");
  if (key && url.protocol === "http:" && !isLoopback(url.hostname)) return wrong("plainHttp");
  const context = size ? Number(size.replace(/[, _]/g, "").replace(/k$/i, "000")) : (usual?.context ?? DEFAULT_CONTEXT);
  if (!Number.isSafeInteger(context) || context < LEAST_CONTEXT) return wrong("context");
  return {
    state: "set",
    settings: { api, name, url: maker?.url ?? toBaseUrl(url, api), key, context, network: readNetwork(env) },
  };
}
