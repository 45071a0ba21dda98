import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { KEY_PARAMETER } from "@/lib/core/auth/access";
import { Failure } from "@/lib/core/errors/failure";
import type { Client } from "./client";
import { openClientHost } from "./client-host";
import { alreadyRunning, claimState, findInstance, type Instance } from "./instance";
import type { Settings } from "./settings/settings";
import { tuneV8 } from "./tune-v8";

export interface App extends Instance {
  /** The one that is open now. */
  readonly client: Client;
  /** That client's, which may be the one that was open last and not the one that the flags name. */
  settings(): Settings;
  server: Server;
  stop(): Promise<void>;
}

// A screen's query travels in the address and again in the referrer, at six bytes for a Hebrew letter.
const MAX_HEAD_BYTES = 256 * 2 ** 10;

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Failure("conflict", `Port ${port} is taken by another program.`, "Choose another with --port.");
    throw new Failure("invalid_input", `Cannot serve on ${host}, port ${port} (${code}).`, "Check --host and --port.");
  }
  const local = { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[host] ?? (host.includes(":") ? `[${host}]` : host);
  return `http://${local}:${(server.address() as AddressInfo).port}`;
}

/** Serves the screens and the MCP route from this process. */
export async function startApp(settings: Settings, forBrowser = false): Promise<App> {
  const running = await findInstance(settings.stateDir);
  // A desktop client may have started it, and then nobody has seen its link.
  if (running) throw alreadyRunning(`${running.origin}/?${KEY_PARAMETER}=${running.secret}`);

  tuneV8(settings.target);

  let open: (serve: RequestListener) => void = () => undefined;
  const ready = new Promise<RequestListener>((resolve) => {
    open = resolve;
  });
  const server = createServer({ maxHeaderSize: MAX_HEAD_BYTES }, async (request, response) =>
    (await ready)(request, response),
  );
  const undo: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    server.close().closeAllConnections();
    for (const step of undo.splice(0).reverse()) await step();
  }

  const origin = await listen(server, settings);
  // A slip in background work must not end the server, or a command that runs one.
  process.off("uncaughtException", console.error).on("uncaughtException", console.error);
  try {
    const { secret, release } = await claimState(settings.stateDir, origin);
    undo.push(release);
    const opening = openClientHost({ settings, instance: { origin, secret }, forBrowser });
    undo.push(async () => (await opening.catch(() => undefined))?.close());
    // Loaded only now, so that the simulator does not wait for it.
    const preparing = import("./listener").then(({ prepareListeners }) => prepareListeners(server, origin));
    const [host, listenerFor] = await Promise.all([opening, preparing]);
    open((request, response) => host.serve(listenerFor, request, response));
    return {
      origin,
      secret,
      server,
      stop,
      settings: host.settings,
      get client() {
        return host.client();
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
