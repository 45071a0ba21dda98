import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import type { APIS } from "@/lib/features/model/providers";
import { type Answer, type Heard, WIRES } from "./model-wire";

export const MODEL_KEY = "key-of-the-test-model";

export interface ModelTurn extends Answer {
  /** Answers with this HTTP error, and `text` as its message. */
  status?: number;
  headers?: Record<string, string>;
  /** In place of the closing events: drops the connection, ends the response, or sends an error event. */
  cut?: "drop" | "end" | "overloaded";
  /** The closing events wait for this. */
  hold?: Promise<unknown>;
}

type Script = (heard: Heard) => ModelTurn;

/** A loopback server that speaks every wire format. It takes the queued turns first, and then asks `script`. */
export async function startModelServer(script: Script = () => ({ status: 400, text: "No turn is queued." })) {
  const queued: (ModelTurn | Script)[] = [];
  const requests: ({
    path: string;
    headers: IncomingHttpHeaders;
    body?: object;
    signatures?: string[];
  } & Partial<Heard>)[] = [];
  /** What Ollama's `/api/ps` lists. */
  const loaded: { name: string; context_length: number }[] = [];
  let awaitedSignature: string | undefined;

  function findFault(wire, body): string | undefined {
    if (wire.unanswered(body)) return "A tool call has no result.";
    if (wire.refusesTools?.(body)) return "properties: should be non-empty for OBJECT type";
    const isSigned = !awaitedSignature || wire.signatures(body).includes(awaitedSignature);
    return isSigned ? undefined : "The last step's thought signature is missing.";
  }

  const server = createServer(async (request, response) => {
    if (request.url === "/api/ps") return response.end(JSON.stringify({ models: loaded }));
    const wire = WIRES[request.url];
    const body = wire && (await json(request));
    const heard = wire?.hear(body);
    requests.push({ path: request.url, headers: request.headers, body, signatures: wire?.signatures(body), ...heard });
    const fault = wire && findFault(wire, body);
    const next = fault ? { status: 400, text: fault } : (queued.shift() ?? (wire ? script : { status: 404 }));
    const turn: ModelTurn = typeof next === "function" ? next(heard) : next;
    if (turn.status) {
      response.writeHead(turn.status, { "content-type": "application/json", "retry-after-ms": "0", ...turn.headers });
      return response.end(JSON.stringify(wire?.error(turn.text ?? "") ?? {}));
    }
    awaitedSignature = turn.thought && turn.calls ? `signed_${requests.length}` : undefined;
    const stream = wire.stream(turn, String(requests.length));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of stream.body) await new Promise((sent) => response.write(event, sent));
    await turn.hold;
    if (turn.cut === "drop") return response.destroy();
    response.end({ end: "", overloaded: wire.overloaded }[turn.cut] ?? stream.close.join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/v1`;

  return {
    url,
    requests,
    loaded,
    queue: (...turns: (ModelTurn | Script)[]) => void queued.push(...turns),
    /** The settings that point the app at this server. */
    env: (api: (typeof APIS)[number]) => ({
      SHOWROOM_MODEL: "test-model",
      SHOWROOM_MODEL_URL: url,
      SHOWROOM_MODEL_API: api,
      SHOWROOM_MODEL_KEY: MODEL_KEY,
    }),
    close: () => server.close().closeAllConnections(),
  };
}
