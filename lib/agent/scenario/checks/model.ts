import { fetch } from "undici";
import type { Finding } from "./finding";

const ANTHROPIC = "https://api.anthropic.com/v1";

/** Asks the model's server for its list of models, which costs no tokens. */
export async function checkModel(variables: Record<string, string | undefined>, signal: AbortSignal): Promise<Finding> {
  const { SHOWROOM_MODEL: model, SHOWROOM_MODEL_URL: url, SHOWROOM_MODEL_KEY: ownKey } = variables;
  // A key meant for Anthropic is never sent to another server.
  const key = url ? ownKey : (ownKey ?? variables.ANTHROPIC_API_KEY);
  if (!url && !key) return { state: "off", note: "modelNone" };
  const headers = url
    ? { authorization: key && `Bearer ${key}` }
    : { "x-api-key": key, "anthropic-version": "2023-06-01" };
  const response = await fetch(`${(url ?? ANTHROPIC).replace(/\/$/, "")}/models`, {
    headers: Object.entries(headers).filter((header): header is [string, string] => header[1] !== undefined),
    redirect: "error",
    signal,
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (response?.ok) return { state: "ready", note: "modelReady", detail: model };
  if (response?.status === 401 || response?.status === 403) return { state: "failed", note: "modelRefused" };
  return { state: "failed", note: "modelSilent", detail: response && `HTTP ${response.status}` };
}
