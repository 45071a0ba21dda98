import {
  type FetchLike,
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type RequestId,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { isFailure } from "@/lib/core/errors/failure";

const LOST =
  "The connection to Priority Showroom was lost before it answered. A read can be asked again; a write may have been made, so look before repeating it.";

function describeError(error: unknown): string {
  if (isFailure(error)) return `${error.message} ${error.hint}`;
  // `fetch` reports a broken connection as a TypeError.
  return error instanceof Error && !(error instanceof TypeError) ? error.message : LOST;
}

/**
 * Carries messages between standard input and output and the app's MCP route, until the input ends. It passes them on
 * as they are, so both sides speak whichever revision the client chose. It never sends one twice.
 */
export async function relay(fetch: FetchLike): Promise<void> {
  const client = new StdioServerTransport();
  const app = new StreamableHTTPClientTransport(new URL("http://app"), { fetch });
  const unanswered = new Map<RequestId, { method: string; stream: AbortController }>();
  const report = (error: unknown): void => console.error(describeError(error));

  function forward(request: JSONRPCRequest): void {
    const { id, method } = request;
    const stream = new AbortController();
    unanswered.set(id, { method, stream });
    const fail = (error?: unknown): void => {
      if (!unanswered.delete(id)) return;
      const failure = { code: ProtocolErrorCode.InternalError, message: describeError(error) };
      client.send({ jsonrpc: "2.0", id, error: failure }).catch(report);
    };
    app.send(request, { requestSignal: stream.signal, onRequestStreamEnd: fail }).catch(fail);
  }

  client.onerror = report;
  client.onmessage = (message) => {
    if (isJSONRPCRequest(message)) return forward(message);
    if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      const id = message.params?.requestId as RequestId;
      unanswered.get(id)?.stream.abort();
      unanswered.delete(id);
      // Since 2026-07-28, which has no handshake to set a version, closing the stream is all that cancels over HTTP.
      if (!app.protocolVersion) return;
    }
    app.send(message).catch(report);
  };
  app.onmessage = (message) => {
    if ((isJSONRPCResultResponse(message) || isJSONRPCErrorResponse(message)) && message.id !== undefined) {
      if ("result" in message && unanswered.get(message.id)?.method === "initialize") {
        app.setProtocolVersion(String(message.result.protocolVersion));
      }
      unanswered.delete(message.id);
    }
    client.send(message).catch(report);
  };

  const ended = new Promise<void>((resolve) => {
    client.onclose = resolve;
  });
  await app.start();
  await client.start();
  await ended;
  await app.terminateSession().catch(report);
}
