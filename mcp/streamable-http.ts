import { createMcpHandler, readRequestBody, type Server } from "@modelcontextprotocol/server";
import type { Caller } from "@/lib/core/auth/clients";
import { MCP_PATH, OAUTH_SCOPE, publicOrigin, RESOURCE_METADATA_PATH } from "@/lib/core/auth/grants";
import { personTokenId } from "@/lib/core/auth/person";
import { parseBearer } from "@/lib/core/auth/secrets";
import { roleHeld } from "@/lib/core/auth/token-role";
import { ANONYMOUS_TOKEN } from "@/lib/core/auth/tokens";
import { isTooDeep, TOO_DEEP } from "@/lib/core/input/json-nesting";
import { ANONYMOUS_ROLE } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import { answerAsAccepted } from "./json-answer";
import type { PipelineNeeds } from "./pipeline/invocation";
import { createServer } from "./server";
import { clientName, messageSchema, newSessionId, SESSION_HEADER } from "./session";

export type McpNeeds = PipelineNeeds & Pick<Services, "roles" | "clients" | "people" | "grants">;

export type ServeMcp = (request: Request, tokenInPath?: string) => Promise<Response>;

const MAX_BODY_BYTES = 4 * 2 ** 20;
const ANONYMOUS = { id: ANONYMOUS_TOKEN, holder: "anonymous", role: ANONYMOUS_ROLE };

function rpcError(status: number, code: number, message: string, headers?: HeadersInit): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });
}

function findOAuthToken({ grants, people }: McpNeeds, secret: string): typeof ANONYMOUS | undefined {
  const person = people.get(grants.findPerson(secret) ?? "");
  return person && { id: personTokenId(person), holder: person.name, role: person.role };
}

/** Tells a client where to sign in. */
function challenge({ access }: McpNeeds, { headers }: Request): string {
  const metadata = publicOrigin(access) + RESOURCE_METADATA_PATH + MCP_PATH;
  const error = headers.has("authorization") ? 'error="invalid_token", ' : "";
  return `Bearer ${error}resource_metadata="${metadata}", scope="${OAUTH_SCOPE}"`;
}

function identify(
  services: McpNeeds,
  request: Request,
  tokenInPath: string | undefined,
): Omit<Caller, "client"> | undefined {
  const { tokens, access, roles, people } = services;
  const authorization = request.headers.get("authorization");
  const tokenless = tokenInPath === undefined && authorization === null;
  const bearer = parseBearer(authorization) ?? "";
  // OAuth's tokens are taken only from the header, where no proxy logs them.
  const token =
    tokenless && access.open ? ANONYMOUS : (tokens.verify(tokenInPath ?? bearer) ?? findOAuthToken(services, bearer));
  const role = token && roleHeld({ roles, tokens, people }, token.id, token.role);
  return role && { tokenId: token.id, holder: token.holder, role, person: people.ofToken(token.id) };
}

async function readBody(request: Request): Promise<{ json: unknown } | Response> {
  if (request.method !== "POST") return { json: undefined };
  const body = await readRequestBody(request, MAX_BODY_BYTES);
  if (body.tooLarge) return rpcError(413, -32000, `A request may be at most ${MAX_BODY_BYTES / 2 ** 20} MB.`);
  try {
    const json: unknown = JSON.parse(body.text);
    return isTooDeep(json) ? rpcError(400, -32600, TOO_DEEP) : { json };
  } catch {
    return rpcError(400, -32700, "The request is not JSON.");
  }
}

/** Streamable HTTP, for the 2025 revisions of the protocol and for 2026-07-28. */
export function createStreamableHttp(services: McpNeeds): ServeMcp {
  const handler = createMcpHandler(({ authInfo }) => authInfo?.extra?.server as Server);
  // A 2025 client cancels in a request of its own, which must find the call's server.
  const running = new Map<string, Server>();

  return async (request, tokenInPath) => {
    const identity = identify(services, request, tokenInPath);
    if (!identity) {
      return rpcError(
        401,
        -32001,
        "The token is missing, wrong or revoked. Sign in, or make one on the Connect page.",
        {
          "www-authenticate": challenge(services, request),
        },
      );
    }
    const body = await readBody(request);
    if (body instanceof Response) return body;
    const message = messageSchema.parse(body.json);
    const caller = { ...identity, client: clientName(message, request.headers) };
    if (request.method === "DELETE") {
      services.clients.left(caller);
      return new Response(null, { status: 204 });
    }
    if (request.method === "POST") services.clients.heard(caller, message.method === "tools/call");

    const callId = (id: unknown): string => JSON.stringify([caller.tokenId, request.headers.get(SESSION_HEADER), id]);
    if (message.method === "notifications/cancelled") await running.get(callId(message.params?.requestId))?.close();
    const server = createServer(services, caller);
    if (message.method === "tools/call" && request.headers.has(SESSION_HEADER)) {
      server.onclose = () => running.delete(callId(message.id));
      running.set(callId(message.id), server);
    }
    const authInfo = { token: caller.tokenId, clientId: caller.client, scopes: [], extra: { server } };
    const response = await answerAsAccepted(request, body.json, (accepting) =>
      handler.fetch(accepting, { authInfo, parsedBody: body.json }),
    );
    if (!response.ok) running.delete(callId(message.id));
    if (message.method === "initialize") response.headers.set(SESSION_HEADER, newSessionId(caller.client));
    return response;
  };
}
