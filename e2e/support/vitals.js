// Loaded into the app under test with --import. It tells, on a loopback port, what the process holds.
import { subscribe } from "node:diagnostics_channel";
import { createServer } from "node:http";
import { isMainThread } from "node:worker_threads";

const answering = new Set();

function vitals() {
  // What the first collection finalizes, the second frees.
  for (const _ of [1, 2]) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  return { megabytes: (heapUsed + arrayBuffers) / 2 ** 20, timers, answering: answering.size };
}

if (isMainThread) {
  const server = createServer((_, response) => response.end(JSON.stringify(vitals())));
  server.listen(0, "127.0.0.1", () => console.log(`Vitals at http://127.0.0.1:${server.address().port}`)).unref();
  subscribe("http.server.request.start", ({ server: asked, response }) => {
    if (asked === server) return;
    answering.add(response);
    response.once("close", () => answering.delete(response));
  });
}
