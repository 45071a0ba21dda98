import type { FetchLike } from "@modelcontextprotocol/client";
import { operatorApi } from "@/cli/app/join";
import { MCP_PATH } from "@/lib/core/auth/grants";
import { routePath } from "@/lib/server/api-client";
import { findInstance, type Instance, isListening } from "@/lib/server/instance";
import type { Settings } from "@/lib/server/settings/settings";
import { wantedClient } from "@/lib/server/wanted-client";
import { findOrStartApp } from "./start-on-demand";

interface Joined extends Instance {
  token: string;
  /** Settles when the app has gone. */
  ended: Promise<unknown>;
}

/** An app that has switched to another client no longer claims this one's folder, but is still the one to ask. */
async function join(settings: Settings, role: string, last?: Instance): Promise<Joined> {
  const { origin, secret } =
    (await findInstance(settings.stateDir)) ??
    (last && (await isListening(last.origin)) ? last : await findOrStartApp(settings));
  const wanted = wantedClient(settings, true);
  const headers = { ...wanted, authorization: `Bearer ${secret}` };
  const { token } = await operatorApi({ origin, secret }, wanted)["tokens/stdio"].post({ role });
  // Nothing in this stream is needed. It keeps an app that was started on demand running, and ends with the app.
  const { body } = await fetch(origin + routePath("events"), { headers });
  console.error(`Joined Priority Showroom at ${origin} as ${role}.`);
  return { origin, secret, token, ended: Promise.allSettled([body?.pipeTo(new WritableStream())]) };
}

/** A `fetch` that goes to the app's MCP route in a role, wherever the app is by now. One that has gone is started again. */
export async function linkToApp(settings: Settings, role: string): Promise<FetchLike> {
  let joined: Promise<Joined> | undefined;
  let last: Instance | undefined;
  function reach(): Promise<Joined> {
    if (!joined) {
      joined = join(settings, role, last);
      const ended = joined.then((app) => {
        last = app;
        return app.ended;
      });
      Promise.allSettled([ended]).then(() => {
        joined = undefined;
      });
    }
    return joined;
  }

  await reach();
  return async (_, init) => {
    const { origin, token } = await reach();
    const headers = new Headers(init?.headers);
    headers.set("authorization", `Bearer ${token}`);
    return fetch(origin + MCP_PATH, { ...init, headers });
  };
}
