import type { ModelSettings } from "./settings";

export type TroubleKind =
  | "keyRefused"
  | "notFound"
  | "rateLimited"
  | "overloaded"
  | "rejected"
  | "redirected"
  | "unreachable"
  | "cut"
  | "tooLong"
  | "filtered"
  | "empty";

/** Why the model gave no whole answer. */
export interface Trouble {
  kind: TroubleKind;
  /** The server's own words, without the key. */
  said?: string;
}

/** What the SDK's errors, and the error events of both wire formats, may have. */
interface Reported {
  lastError?: Reported;
  name?: string;
  message?: unknown;
  statusCode?: number;
  type?: string;
}

const MAX_SAID = 300;

function troubleAt(status: number): TroubleKind {
  if (status < 300) return "cut";
  if (status < 400) return "redirected";
  if (status === 401 || status === 403) return "keyRefused";
  if (status === 404) return "notFound";
  if (status === 429) return "rateLimited";
  return status < 500 ? "rejected" : "overloaded";
}

function classify({ name, statusCode, type }: Reported): TroubleKind {
  if (statusCode) return troubleAt(statusCode);
  if (name === "AI_APICallError") return "unreachable";
  return type === "overloaded_error" ? "overloaded" : "cut";
}

export function classifyTrouble(thrown: unknown, { key }: ModelSettings): Trouble {
  const reported: Reported = Object(thrown);
  const error = reported.lastError ?? reported;
  const kind = classify(error);
  const fromServer = (error.statusCode ?? 0) >= 400 || !(error instanceof Error);
  // A server that refuses a key may quote a part of it.
  if (!fromServer || kind === "keyRefused" || typeof error.message !== "string") return { kind };
  return { kind, said: (key ? error.message.replaceAll(key, "***") : error.message).slice(0, MAX_SAID) };
}
