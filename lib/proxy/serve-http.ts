import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  type Transport,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { Failure } from "@/lib/core/errors/failure";
import { SESSION_HEADER } from "@/mcp/session";

// Each can be a process, and many clients never end theirs.
const MOST_SESSIONS = 32;

/** Serves Streamable HTTP on loopback, and hands each client that starts a session to `join`. */
export async function serveHttp(
  port: number,
  join: (client: Transport) => Promise<{ ended: Promise<void> }>,
): Promise<{ url: string; close(): void }> {
  const sessions = new LRUCache<string, WebStandardStreamableHTTPServerTransport>({
    max: MOST_SESSIONS,
    dispose: (session) => session.close(),
  });

  function newSession(): WebStandardStreamableHTTPServerTransport {
    const session = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      async onsessioninitialized(id) {
        const { ended } = await join(session);
        sessions.set(id, session);
        ended.then(() => sessions.delete(id));
      },
    });
    return session;
  }

  async function fetch(request: Request): Promise<Response> {
    const refusal =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (refusal) return refusal;
    const id = request.headers.get(SESSION_HEADER);
    const session = id === null ? newSession() : sessions.get(id);
    const error = { code: -32001, message: "The session has ended. Connect again." };
    return session?.handleRequest(request) ?? Response.json({ jsonrpc: "2.0", id: null, error }, { status: 404 });
  }

  const server = createServer(toNodeHandler({ fetch }));
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure("conflict", `Cannot serve on port ${port} (${code}).`, "Choose another with --port.");
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    close() {
      sessions.clear();
      server.close().closeAllConnections();
    },
  };
}
