import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

interface Stop {
  /** Which request to hold: the first from now on that this accepts. */
  when(method: string, path: string): boolean;
  /** Whether the ERP gets the request at once, so that only its answer is held. */
  delivered: boolean;
}

export interface Held {
  /** Lets the request or its answer go on. */
  release(): Promise<void>;
  /** Gives the caller a gateway's error instead. The request can still be released to the ERP. */
  fail(status: number): void;
}

/** A batch is a POST too, but only reads go in one. */
export const isWrite = (method: string, path: string) => method !== "GET" && !path.endsWith("$batch");

/** Stands between the app and a simulator, to hold a write at one of its steps. */
export async function startRelay(target: string) {
  const writes: string[] = [];
  const paths: string[] = [];
  let stop: (Stop & { reached(held: Held): void }) | undefined;

  const server = createServer(async (request, response) => {
    const { method = "GET", url = "/", headers } = request;
    const body = await buffer(request);
    paths.push(url);
    if (isWrite(method, url)) writes.push(url);
    async function ask() {
      const [answer] = await once(forward(new URL(url, target), { method, headers }).end(body), "response");
      return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
    }
    const mine = stop?.when(method, url) ? stop : undefined;
    if (mine) stop = undefined;
    const early = mine?.delivered ? await ask() : undefined;
    async function release() {
      const answer = early ?? (await ask());
      if (!response.headersSent) response.writeHead(answer.status, answer.headers).end(answer.body);
    }
    if (mine) mine.reached({ release, fail: (status) => response.writeHead(status).end() });
    else await release().catch(() => response.destroy());
  });
  // A busy test process would close an idle connection on which a write has just arrived.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    root: `http://127.0.0.1:${(server.address() as AddressInfo).port}${new URL(target).pathname}`,
    /** The writes that left the app. */
    writes,
    /** Of every request. */
    paths,
    hold: (at: Stop) =>
      new Promise<Held>((reached) => {
        stop = { ...at, reached };
      }),
    close: () => server.close().closeAllConnections(),
  };
}
