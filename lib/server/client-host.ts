import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import { STARTING_CLIENT } from "@/lib/core/client-folder/folder";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { toProblem } from "@/lib/core/errors/failure";
import { CLIENT_HEADER, OTHER_CLIENT_STATUS } from "@/lib/core/status/client-id";
import { type Client, openClient } from "./client";
import { claimState, type Instance } from "./instance";
import type { ListenerFor } from "./listener";
import { refuse } from "./middleware/refuse";
import { provideRuntime, type Runtime } from "./runtime";
import { namesClient, type Settings, settingsOfClient } from "./settings/settings";
import { isWanted, WANTED_HEADER } from "./wanted-client";

/** Holds the one client that is open, and hands it the requests. */
export interface ClientHost {
  client(): Client;
  settings(): Settings;
  /** A request that arrives during a switch waits for it. */
  serve(listenerFor: ListenerFor, request: IncomingMessage, response: ServerResponse): void;
  close(): Promise<void>;
}

interface HostOptions {
  /** Of the client that the flags name. The caller owns its state folder for as long as the app runs. */
  settings: Settings;
  instance: Instance;
  /** A person started the app, so it may begin with the real tenant that was open last time. */
  forBrowser: boolean;
}

interface OpenClient {
  id: string;
  settings: Settings;
  client: Client;
  /** Made at its first request. */
  serve?: RequestListener;
  /** Its answers that are under way, streams included. */
  responses: Set<ServerResponse>;
  release(): void;
}

/** Next finds the client only after some awaits, by which time it may be another. */
function onlyOwnRequests(client: Client): Runtime {
  return {
    serveMcp: async (request, token) =>
      request.headers.get(CLIENT_HEADER) === client.services.clientId
        ? client.serveMcp(request, token)
        : new Response(null, { status: OTHER_CLIENT_STATUS }),
  };
}

export async function openClientHost({ settings: first, instance, forBrowser }: HostOptions): Promise<ClientHost> {
  const firstId = first.client ?? STARTING_CLIENT;
  const lastOpenFile = join(first.stateDir, "last-client");
  let current: OpenClient;
  let queue: Promise<unknown> = Promise.resolve();
  let closed: Promise<unknown> | undefined;

  async function claim({ stateDir }: Settings): Promise<() => void> {
    if (stateDir === first.stateDir) return () => undefined;
    return (await claimState(stateDir, instance.origin, instance.secret)).release;
  }

  async function open(id: string, settings = settingsOfClient(first, id)): Promise<OpenClient> {
    const release = await claim(settings);
    try {
      const client = await openClient(settings, instance, switcher);
      return { id, settings, client, responses: new Set(), release };
    } catch (error) {
      release();
      throw error;
    }
  }

  function show(next: OpenClient): void {
    current = next;
    provideRuntime(onlyOwnRequests(next.client));
  }

  async function shut({ responses, client, release }: OpenClient): Promise<void> {
    for (const response of responses) {
      const { method = "GET", url } = response.req;
      if (!client.policy(method, URL.parse(`http://app${url}`)?.pathname ?? "").switchesClient) response.destroy();
    }
    await client.close().finally(release);
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }

  async function reopen(change: Parameters<ClientSwitcher["whileClosed"]>[1]): Promise<void> {
    const before = current;
    await shut(before);
    let undo: (() => void) | undefined;
    try {
      undo = await change();
      show(await open(before.id));
    } catch (error) {
      undo?.();
      show(await open(before.id, before.settings));
      throw error;
    }
  }

  const switcher: ClientSwitcher = {
    openId: () => current.id,
    starting: first.client
      ? undefined
      : {
          profileFile: first.flags.profile,
          simulated: first.target.kind === "simulator",
          company: first.target.kind === "simulator" ? undefined : first.target.company,
          dir: first.clientDir,
        },
    open: (id) =>
      inTurn(async () => {
        if (id === current.id) return;
        const [before, next] = [current, await open(id)];
        show(next);
        await shut(before);
        writeFileSync(lastOpenFile, id);
      }),
    whileClosed: (id, change) =>
      inTurn(async () => {
        if (id !== current.id) return void (await change());
        const reopening = reopen(change);
        closed = reopening.catch(() => undefined).then(() => (closed = undefined));
        await reopening;
      }),
  };

  /** Only in the demo's place. An agent or a command that asked for a simulator never gets a real tenant. */
  async function openLast(): Promise<OpenClient | undefined> {
    if (namesClient(first.flags) || first.target.kind !== "simulator" || !existsSync(lastOpenFile)) return undefined;
    const id = readFileSync(lastOpenFile, "utf8");
    try {
      const settings = id === firstId ? undefined : settingsOfClient(first, id);
      const allowsTenant = forBrowser && !first.flags.simulator;
      if (!settings || !(allowsTenant || settings.target.kind === "simulator")) return undefined;
      return await open(id, settings);
    } catch (error) {
      console.error(`The client that was open last, ${id}, could not be opened. ${toProblem(error).message}`);
      return undefined;
    }
  }

  function serve(listenerFor: ListenerFor, request: IncomingMessage, response: ServerResponse): void {
    const { settings, client, responses } = current;
    const wanted = request.headers[WANTED_HEADER];
    if (closed) {
      closed.then(() => serve(listenerFor, request, response));
    } else if (wanted !== undefined && !isWanted(String(wanted), settings)) {
      refuse(response, new URL("http://app/api/"), 409, "other_client_open");
    } else {
      request.headers[CLIENT_HEADER] ??= client.services.clientId;
      responses.add(response.on("close", () => responses.delete(response)));
      current.serve ??= listenerFor(client);
      current.serve(request, response);
    }
  }

  show((await openLast()) ?? (await open(firstId, first)));
  return {
    client: () => current.client,
    settings: () => current.settings,
    serve,
    close: () => inTurn(() => shut(current)),
  };
}
