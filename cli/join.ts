import { Failure, isFailure, type Problem } from "@/lib/failure";
import { startApp } from "./app";
import { findInstance, type Instance } from "./instance";
import type { Settings } from "./settings";

/** The app that serves a command's tenant, with the operator's rights. */
export interface Joined extends Instance {
  /** Aborts on Ctrl+C, so that the command can tidy up. A second one ends it at once. */
  interrupted: AbortSignal;
  /** Calls one of the screens' routes, and gives its JSON or throws its `Failure`. */
  ask<T>(method: "GET" | "POST" | "DELETE", path: string, input?: object): Promise<T>;
}

// Taken before Next replaces it with a version that caches.
const { fetch } = globalThis;

async function findOrStart(settings: Settings): Promise<Instance & { stop?(): Promise<void> }> {
  try {
    return (await findInstance(settings.stateDir)) ?? (await startApp({ ...settings, host: "127.0.0.1", port: 0 }));
  } catch (error) {
    const startedMeanwhile = isFailure(error, "conflict") && (await findInstance(settings.stateDir));
    if (!startedMeanwhile) throw error;
    return startedMeanwhile;
  }
}

export function asker({ origin, secret }: Instance): Joined["ask"] {
  return async (method, path, input = {}) => {
    const json = JSON.stringify(input);
    const [query, body] = method === "GET" ? [`?${new URLSearchParams({ input: json })}`] : ["", json];
    const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
    const response = await fetch(origin + path + query, { method, headers, body }).catch(() => {
      throw new Failure("unavailable", `The app at ${origin} has stopped.`, "Run the command again.");
    });
    if (!response.headers.get("content-type")?.includes("json")) {
      const hint = "It may be an older version: stop it, and run the command again.";
      throw new Failure("bad_response", `The app at ${origin} answered ${path} with ${response.status}.`, hint);
    }
    const answer = await response.json();
    if (response.ok) return answer;
    const { kind, message, hint }: Problem = answer.error;
    throw new Failure(kind, message, hint);
  };
}

/** Does a command's work through the tenant's running app, or through one that runs in this process meanwhile. */
export async function withApp<T>(settings: Settings, work: (app: Joined) => Promise<T>): Promise<T> {
  const { origin, secret, stop } = await findOrStart(settings);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await work({ origin, secret, interrupted: interruption.signal, ask: asker({ origin, secret }) });
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await stop?.();
  }
}
