import { isFailure, toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Localized } from "@/lib/core/text/language";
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
  | "contextFull"
  | "filtered"
  | "empty";

/** Why the model gave no whole answer. */
export interface Trouble {
  kind: TroubleKind;
  /** The server's own words, without the key. */
  said?: string;
  /** What is wrong with the certificate, the proxy or the route, and its cure. */
  cause?: Localized;
  /** How many tokens the server says that it holds. */
  context?: number;
}

/** What the SDK's errors, and the error events of the wire formats, may have. */
interface Reported {
  lastError?: Reported;
  name?: string;
  message?: unknown;
  statusCode?: number;
  type?: string;
}

const MAX_SAID = 300;
// Each server has its own words for these, under a status that says only that the request is wrong.
const CONTEXT_FULL = /prompt is too long|context[ _](length|window|size|limit)|input token count.*exceeds/i;
const KEY_REFUSED = /API key (not valid|expired)/i;

function troubleAt(status: number): TroubleKind {
  if (status < 300) return "cut";
  if (status < 400) return "redirected";
  if (status === 401 || status === 403) return "keyRefused";
  if (status === 404) return "notFound";
  if (status === 429) return "rateLimited";
  return status < 500 ? "rejected" : "overloaded";
}

function classify({ name, message, statusCode, type }: Reported): TroubleKind {
  if (statusCode !== 429 && CONTEXT_FULL.test(String(message))) return "contextFull";
  if (KEY_REFUSED.test(String(message))) return "keyRefused";
  if (statusCode) return troubleAt(statusCode);
  if (name === "AI_APICallError") return "unreachable";
  return type === "overloaded_error" ? "overloaded" : "cut";
}

export function classifyTrouble(thrown: unknown, { key }: ModelSettings): Trouble {
  const reported: Reported = Object(thrown);
  const error = reported.lastError ?? reported;
  if (isFailure(error)) return { kind: "unreachable", cause: localizeProblemMessage(toProblem(error)) };
  const kind = classify(error);
  const fromServer = (error.statusCode ?? 0) >= 400 || !(error instanceof Error);
  // A server that refuses a key may quote a part of it.
  if (!fromServer || kind === "keyRefused" || typeof error.message !== "string") return { kind };
  return { kind, said: (key ? error.message.replaceAll(key, "***") : error.message).slice(0, MAX_SAID) };
}
