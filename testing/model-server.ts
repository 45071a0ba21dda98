import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { type Answer, type Heard, WIRES } from "./model-wire";

export const APIS = ["anthropic", "openai"] as const;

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

/** A loopback server that speaks both providers' wire formats. It takes the queued turns first, and then asks `script`. */
export async function startModelServer(script: Script = () => ({ status: 400, text: "No turn is queued." })) {
  const queued: (ModelTurn | Script)[] = [];
  const requests: ({ path: string; headers: IncomingHttpHeaders } & Partial<Heard>)[] = [];

  const server = createServer(async (request, response) => {
    const wire = WIRES[request.url];
    const body = wire && (await json(request));
    const heard = wire?.hear(body);
    requests.push({ path: request.url, headers: request.headers, ...heard });
    const next = wire?.unanswered(body)
      ? { status: 400, text: "A tool call has no result." }
      : (queued.shift() ?? (wire ? script : { status: 404 }));
    const turn: ModelTurn = typeof next === "function" ? next(heard) : next;
    if (turn.status) {
      response.writeHead(turn.status, { "content-type": "application/json", "retry-after-ms": "0", ...turn.headers });
      return response.end(JSON.stringify(wire?.error(turn.text ?? "") ?? {}));
    }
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
