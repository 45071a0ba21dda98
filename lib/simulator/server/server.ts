import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "@/lib/core/errors/failure";
import { batch } from "./batch";
import { createGate } from "./gate";
import { createTenant, type ServerState, type ServiceRequest } from "./model/call";
import { now } from "./model/clock";
import type { Company } from "./model/company";
import { type Quirks, withDefaults } from "./model/quirks";
import { catchRejection, emptyError, type Reply } from "./model/reply";
import { route } from "./route";

export interface LoggedRequest {
  method: string;
  /** As it was sent: from the host on, with the query. */
  path: string;
  body: string;
}

export interface Simulator extends Pick<ServerState, "company" | "quirks" | "transactions" | "onCall" | "onSaved"> {
  root: string;
  /** The latest requests, oldest first, refused ones too. A batch is one request. */
  requests: LoggedRequest[];
  close(): Promise<void>;
}

export interface SimulatorOptions {
  company: Company;
  quirks?: Partial<Quirks>;
  /** By default, any free port. */
  port?: number;
}

const HOST = "127.0.0.1";
const LOG_SIZE = 5000;
const URL_PARTS = /^(?<root>[^?]*?\/odata\/Priority\/(?<ini>[^/?]+)\/[^/?]+)\/?(?<path>[^?]*)\??(?<query>.*)$/is;

export async function startSimulator({ company, quirks = {}, port = 0 }: SimulatorOptions): Promise<Simulator> {
  const tenant = createTenant(company, withDefaults(quirks));
  const admit = createGate();
  let running = 0;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const logged = { method: request.method ?? "GET", path: request.url ?? "/", body: await text(request) };
    if (simulator.requests.push(logged) > LOG_SIZE) simulator.requests.shift();
    const reply = catchRejection(() => {
      admit(request.headers.authorization, running, tenant.quirks);
      const call = toCall(logged, `http://${request.headers.host}`, tenant);
      tenant.onCall?.(call);
      return call.method === "POST" && /^(\$|%24)batch$/.test(call.path) ? batch(call, request.headers) : route(call);
    });
    const delay = tenant.quirks.latencyMs + (reply.delayMs ?? 0);
    if (delay > 0) await sleep(delay, undefined, { ref: false });
    send(reply, response);
  }

  // Node's own limit would refuse a long filter before the switch for it could.
  const server = createServer({ maxHeaderSize: 1 << 20, keepAliveTimeout: 120_000 }, (request, response) => {
    running++;
    serve(request, response)
      .catch(() => response.destroy())
      .finally(() => running--);
  });
  await once(server.listen(port, HOST), "listening").catch((error: Error) => {
    throw new Failure(
      "unavailable",
      `The simulator cannot listen on port ${port}: ${error.message}`,
      "Choose another with --port.",
    );
  });

  const simulator: Simulator = Object.assign(tenant, {
    root: `http://${HOST}:${(server.address() as AddressInfo).port}/odata/Priority/tabula.ini/demo`,
    requests: [],
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  });
  return simulator;
}

function toCall({ method, path: url, body }: LoggedRequest, origin: string, tenant: ServerState): ServiceRequest {
  const { root, ini = "", path = "", query = "" } = URL_PARTS.exec(url)?.groups ?? {};
  const { maxUrlLength, dateOffset } = tenant.quirks;
  if (!root || `${root}/${path}`.includes("//") || (maxUrlLength > 0 && url.length > maxUrlLength))
    throw emptyError(404);
  const language = /(,|%2C)3$/i.test(ini) ? "en" : "he";
  return {
    tenant,
    root: origin + root,
    language,
    method,
    path,
    query,
    body,
    now: now(dateOffset),
  };
}

function send({ status, headers, body, dropped }: Reply, response: ServerResponse): void {
  if (dropped) response.destroy();
  else response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) }).end(body);
}
