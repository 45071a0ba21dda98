import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  type JSONRPCNotification,
  type JSONRPCRequest,
  type JSONRPCResponse,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/client";
import { Failure, toProblem } from "@/lib/core/errors/failure";
import { findRefusal } from "@/lib/core/manifest/verifier";
import { converse, type Guard } from "./conversation";
import { linkTo } from "./link";

interface Open {
  request: JSONRPCRequest;
  controller: AbortController;
  answered?: Promise<void>;
}

/**
 * Joins a client to a server, message by message, so that whatever the checks do not look at passes as it is, even
 * parts of the protocol that this code has never heard of. `ended` settles when both sides are closed.
 */
export async function relay(client: Transport, server: Transport, guard: Guard): Promise<{ ended: Promise<void> }> {
  const open = new Map<unknown, Open>();
  // A client that has gone is noticed when its transport closes.
  const toClient = (message: JSONRPCMessage, relatedRequestId?: RequestId): Promise<void> =>
    client.send(message, { relatedRequestId }).catch(() => undefined);

  /** Over HTTP, what belongs to a request goes on that request's own stream. */
  function getCause(message: JSONRPCRequest | JSONRPCNotification): RequestId | undefined {
    const requests = [...open.values()].map(({ request }) => request);
    if ("id" in message) return requests.at(-1)?.id;
    const token = message.params?.progressToken;
    return token === undefined ? undefined : requests.find(({ params }) => params?._meta?.progressToken === token)?.id;
  }

  const link = linkTo(server, (message) => guard.stopped.aborted || toClient(message, getCause(message)));
  const answer = converse(link, guard, () => toClient({ jsonrpc: "2.0", method: "notifications/tools/list_changed" }));

  async function serve({ request, controller }: Open): Promise<void> {
    const response = await answer(request, controller.signal).catch((error: unknown): JSONRPCResponse => {
      const { message, hint } = toProblem(error);
      return { jsonrpc: "2.0", id: request.id, error: { code: INTERNAL_ERROR, message: `${message} ${hint}` } };
    });
    if (request.method === "initialize" && "result" in response)
      server.setProtocolVersion?.(String(response.result.protocolVersion));
    if (open.delete(request.id)) await toClient(response);
  }

  function abortAll(reason?: Failure): void {
    for (const { controller } of open.values()) controller.abort(reason);
  }

  function stop(): void {
    const problem = guard.stopped.aborted && findRefusal([guard.stopped.reason]);
    if (problem) abortAll(Failure.from(problem));
  }

  client.onmessage = (message) => {
    if ("method" in message && "id" in message) {
      const entry: Open = { request: message, controller: new AbortController() };
      open.set(message.id, entry);
      stop();
      entry.answered = serve(entry);
      return;
    }
    link.tell(message);
    if ("method" in message && message.method === "notifications/cancelled") {
      open.get(message.params?.requestId)?.controller.abort();
      open.delete(message.params?.requestId);
    }
  };

  guard.stopped.addEventListener("abort", stop);
  server.onclose = async () => {
    // The client of a server that was stopped stays connected, to be told why.
    if (guard.stopped.aborted) return;
    abortAll(new Failure("unavailable", "The server behind the proxy has ended.", "Connect again."));
    await Promise.all([...open.values()].map(({ answered }) => answered));
    await client.close();
  };
  const ended = new Promise<void>((resolve) => {
    client.onclose = () => {
      client.onclose = server.onclose = undefined;
      guard.stopped.removeEventListener("abort", stop);
      abortAll();
      resolve(server.close());
    };
  });
  await server.start().catch(({ message }: Error) => {
    throw new Failure("unavailable", `The server cannot be started (${message}).`, "Check its command.");
  });
  await client.start();
  return { ended };
}
