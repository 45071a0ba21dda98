import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

type Spoil = (response: ServerResponse, truth: () => Promise<Buffer>) => unknown;

const half = (body: Buffer) => body.subarray(0, body.length / 2);

const FAULTS = {
  hangs: () => undefined,
  "hangs midway": async (response, truth) => response.write(half(await truth())),
  resets: (response) => response.socket?.resetAndDestroy(),
  "sends HTML": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<html>Log in</html>"),
  "sends half a body": async (response, truth) => response.end(half(await truth())),
  "breaks off midway": async (response, truth) => response.write(half(await truth()), () => response.destroy()),
  "answers 429": (response) => response.writeHead(429, { "retry-after": "0.05" }).end(),
  "answers 503": (response) => response.writeHead(503, { "content-type": "text/html" }).end("<html>Busy</html>"),
} satisfies Record<string, Spoil>;

export type Fault = keyof typeof FAULTS | "goes away";

/** A loopback server in front of a simulator, which passes everything on until it is told to fail. */
export async function faultyLine(simulatorRoot: string) {
  const { origin, pathname } = new URL(simulatorRoot);
  let spoil: Spoil | undefined;

  async function ask(request: IncomingMessage): Promise<IncomingMessage> {
    const { method, headers, url } = request;
    return (await once(request.pipe(forward(origin + url, { method, headers })), "response"))[0];
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    if (spoil) return spoil(response, async () => buffer(await ask(request)));
    const answer = await ask(request);
    answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.headers));
  }

  const server = createServer((request, response) => serve(request, response).catch(() => response.destroy()));
  const listen = (port: number) => once(server.listen(port, "127.0.0.1").unref(), "listening");
  const close = () => server.close().closeAllConnections();
  await listen(0);
  const { port } = server.address() as AddressInfo;
  return {
    root: `http://127.0.0.1:${port}${pathname}`,
    fail(fault: Fault) {
      if (fault === "goes away") close();
      else spoil = FAULTS[fault];
    },
    async mend() {
      spoil = undefined;
      if (!server.listening) await listen(port);
    },
    close,
  };
}
