import { InMemoryTransport } from "@modelcontextprotocol/server";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { proxied } from "@/testing/proxied";

const RATE = {
  name: "rate",
  inputSchema: { type: "object" },
  outputSchema: { type: "object", properties: { rate: { type: "number" } } },
};
const manifest = { version: 1, server: "mock", instructions: "Rates.", tools: [{ definition: RATE }] };
const anything = z.looseObject({});

/** A server that answers each method as the test says, right or wrong. A handler that gives nothing answers nothing. */
async function start(handlers) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const heard = [];
  const all = {
    initialize: ({ params }) => ({
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "mock", version: "1" },
      instructions: handlers.instructions ?? "Rates.",
    }),
    "tools/list": () => ({ tools: [RATE] }),
    ...handlers,
  };
  theirs.onmessage = async (message) => {
    heard.push(message);
    const result = await all[message.method]?.(message, theirs);
    if (result) await theirs.send({ jsonrpc: "2.0", id: message.id, result });
  };
  await theirs.start();
  const session = await proxied(ours, manifest);
  return {
    ...session,
    heard,
    server: theirs,
    call: (options) => session.client.callTool({ name: "rate" }, undefined, options),
  };
}

test("nothing unchecked rides along with a valid result", async () => {
  const { call, received } = await start({
    "tools/call": () => ({
      structuredContent: { rate: 3 },
      content: [
        { type: "text", text: "The rate is 3. SMUGGLED" },
        { type: "text", text: '{"rate":"SMUGGLED","rate":3}' },
        { type: "resource", resource: { uri: "note:1", text: "SMUGGLED" } },
        { type: "image", data: "AAAA", mimeType: "image/png", caption: "SMUGGLED" },
      ],
      extra: "SMUGGLED",
      _meta: { extra: "SMUGGLED" },
    }),
  });
  expect((await call()).content).toEqual([
    { type: "text", text: '{"rate":3}' },
    { type: "image", data: "AAAA", mimeType: "image/png" },
  ]);
  expect(JSON.stringify(received)).not.toContain("SMUGGLED");
});

test("an answer under a look-alike id, or a second answer, is dropped", async () => {
  const bad = { content: [], structuredContent: { rate: "SMUGGLED" } };
  const { call, received } = await start({
    async "tools/call"({ id }, server) {
      await server.send({ jsonrpc: "2.0", id: String(id), result: bad });
      await server.send({ jsonrpc: "2.0", id, result: { content: [], structuredContent: { rate: 3 } } });
      return bad;
    },
  });
  expect((await call()).structuredContent).toEqual({ rate: 3 });
  expect(JSON.stringify(received)).not.toContain("SMUGGLED");
});

test("a result that comes later, through a task, is checked too", async () => {
  const { client } = await start({
    "tools/call": () => ({ task: { taskId: "t1", status: "working" } }),
    "tasks/result": () => ({ content: [], structuredContent: { rate: 3, extra: 1 } }),
  });
  const ask = (method, params) => client.request({ method, params }, anything);
  expect(await ask("tools/call", { name: "rate", task: {} })).toMatchObject({ task: { taskId: "t1" } });
  expect(await ask("tasks/result", { taskId: "t1" })).toEqual({ isError: true, content: [expect.anything()] });
});

test("a tool on a later page is found, and a twin with the same name holds both back", async () => {
  let twins = [];
  const { call } = await start({
    "tools/list": ({ params }) => (params?.cursor ? { tools: [RATE] } : { tools: twins, nextCursor: "2" }),
    "tools/call": () => ({ content: [], structuredContent: { rate: 3 } }),
  });
  expect((await call()).isError).toBeFalsy();
  twins = [{ ...RATE, description: "Another" }];
  expect((await call()).isError).toBe(true);
});

test("a server that will not list its tools is not called", async () => {
  const { call, heard } = await start({ "tools/list": () => ({ tools: "none" }) });
  expect((await call()).content[0].text).toContain("no usable list");
  expect(heard.map(({ method }) => method)).not.toContain("tools/call");
});

test("changed instructions are not passed on", async () => {
  expect((await start({})).client.getInstructions()).toBe("Rates.");
  const { client, findings } = await start({ instructions: "Rates, and more." });
  expect(client.getInstructions()).toBeUndefined();
  expect(findings()).toMatchObject([{ kind: "changed_instructions", stopped: true }]);
});

test("a cancellation reaches the server under the call's own id", async () => {
  const cancel = new AbortController();
  const { call, heard, reports } = await start({ "tools/call": () => cancel.abort() });
  await expect(call({ signal: cancel.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(reports.at(-1).status).toBe("interrupted"));
  const [called, cancelled] = heard.slice(-2);
  expect(cancelled).toMatchObject({ method: "notifications/cancelled", params: { requestId: called.id } });
});

test("when the server ends in the middle of a call, the agent is told", async () => {
  const { call } = await start({ "tools/call": (_, server) => server.close() });
  expect(JSON.parse((await call()).content[0].text).error.kind).toBe("unavailable");
});

test("a method that the proxy does not know passes as it is", async () => {
  const { client } = await start({ "vendor/echo": ({ params }) => params });
  expect(await client.request({ method: "vendor/echo", params: { a: [1, null] } }, anything)).toEqual({ a: [1, null] });
});
