import type { FetchLike } from "@modelcontextprotocol/client";
import { operatorApi } from "@/cli/app/join";
import type { Settings } from "@/lib/server/settings/settings";
import { findOrStartApp } from "./start-on-demand";

interface Joined {
  origin: string;
  token: string;
  /** Settles when the app has gone. */
  ended: Promise<unknown>;
}

async function join(settings: Settings, role: string): Promise<Joined> {
  const { origin, secret } = await findOrStartApp(settings);
  const headers = { authorization: `Bearer ${secret}` };
  const { token } = await operatorApi({ origin, secret })["tokens/stdio"].post({ role });
  // Nothing in this stream is needed. It keeps an app that was started on demand running, and ends with the app.
  const { body } = await fetch(`${origin}/api/events`, { headers });
  console.error(`Joined Priority Showroom at ${origin} as ${role}.`);
  return { origin, token, ended: Promise.allSettled([body?.pipeTo(new WritableStream())]) };
}

/** A `fetch` that goes to the app's MCP route in a role, wherever the app is by now. One that has gone is started again. */
export async function linkToApp(settings: Settings, role: string): Promise<FetchLike> {
  let joined: Promise<Joined> | undefined;
  function reach(): Promise<Joined> {
    if (!joined) {
      joined = join(settings, role);
      Promise.allSettled([joined.then(({ ended }) => ended)]).then(() => {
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
    return fetch(`${origin}/api/mcp`, { ...init, headers });
  };
}
