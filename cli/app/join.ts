import { Failure, isFailure } from "@/lib/core/errors/failure";
import { type ApiClient, createApiClient } from "@/lib/server/api-client";
import { startApp } from "@/lib/server/app";
import { findInstance, type Instance } from "@/lib/server/instance";
import type { Settings } from "@/lib/server/settings/settings";
import { wantedClient } from "@/lib/server/wanted-client";

/** The app that serves a command's tenant, with the operator's rights. */
export interface Joined extends Instance {
  /** Aborts on Ctrl+C, so that the command can tidy up. A second one ends it at once. */
  interrupted: AbortSignal;
  api: ApiClient;
}

async function findOrStart(settings: Settings): Promise<Instance & { stop?(): Promise<void> }> {
  try {
    return (await findInstance(settings.stateDir)) ?? (await startApp({ ...settings, host: "127.0.0.1", port: 0 }));
  } catch (error) {
    const startedMeanwhile = isFailure(error, "conflict") && (await findInstance(settings.stateDir));
    if (!startedMeanwhile) throw error;
    return startedMeanwhile;
  }
}

export function operatorApi({ origin, secret }: Instance, wanted: Record<string, string> = {}): ApiClient {
  return createApiClient({
    origin,
    headers: { ...wanted, authorization: `Bearer ${secret}` },
    unreachable(path, status) {
      if (!status) return new Failure("unavailable", `The app at ${origin} has stopped.`, "Run the command again.");
      const hint = "It may be an older version: stop it, and run the command again.";
      return new Failure("bad_response", `The app at ${origin} answered ${path} with ${status}.`, hint);
    },
  });
}

/** Does a command's work through the tenant's running app, or through one that runs in this process meanwhile. */
export async function withApp<T>(settings: Settings, work: (app: Joined) => Promise<T>): Promise<T> {
  const { origin, secret, stop } = await findOrStart(settings);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await work({
      origin,
      secret,
      interrupted: interruption.signal,
      api: operatorApi({ origin, secret }, wantedClient(settings)),
    });
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await stop?.();
  }
}
