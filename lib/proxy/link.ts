import { randomUUID } from "node:crypto";
import type {
  JSONRPCMessage,
  JSONRPCNotification,
  JSONRPCRequest,
  JSONRPCResponse,
  RequestId,
  Transport,
} from "@modelcontextprotocol/client";
import { Failure } from "@/lib/core/errors/failure";
import type { JsonObject } from "@/lib/core/manifest/json";

/** The connection to the server behind the proxy, one JSON-RPC message at a time. */
export interface ProxyLink {
  /** Sends the request under its own id. Rejects when the signal aborts or the server is gone. */
  forward(request: JSONRPCRequest, signal: AbortSignal): Promise<JSONRPCResponse>;
  /** A request of the proxy's own. */
  ask(method: string, params: JsonObject, signal: AbortSignal): Promise<JSONRPCResponse>;
  tell(message: JSONRPCMessage): void;
}

function gone(cause: string): Failure {
  return new Failure("unavailable", `The server behind the proxy ${cause}.`, "Check the server, then connect again.");
}

export function linkTo(
  server: Transport,
  onMessage: (message: JSONRPCRequest | JSONRPCNotification) => void,
): ProxyLink {
  const waiting = new Map<RequestId | undefined, (response: JSONRPCResponse) => void>();
  // Over HTTP a request could overtake the notification that was sent before it.
  let told: Promise<unknown> = Promise.resolve();

  server.onmessage = (message) => {
    if ("method" in message) onMessage(message);
    // An answer that nobody waits for is dropped. Passed on, it would be one that no check had seen.
    else waiting.get(message.id)?.(message);
  };

  async function forward(request: JSONRPCRequest, signal: AbortSignal): Promise<JSONRPCResponse> {
    await told;
    signal.throwIfAborted();
    return new Promise<JSONRPCResponse>((resolve, reject) => {
      waiting.set(request.id, resolve);
      signal.addEventListener("abort", () => reject(signal.reason));
      server
        .send(request, { requestSignal: signal, onRequestStreamEnd: () => reject(gone("broke off its answer")) })
        .catch(({ status }: { status?: number }) =>
          reject(gone(status ? `answered HTTP ${status}` : "cannot be reached")),
        );
    }).finally(() => waiting.delete(request.id));
  }

  return {
    forward,
    ask: (method, params, signal) => forward({ jsonrpc: "2.0", id: `proxy-${randomUUID()}`, method, params }, signal),
    tell(message) {
      // The transport reports its own errors, and nobody waits for an answer.
      told = told.then(() => server.send(message)).catch(() => undefined);
    },
  };
}
