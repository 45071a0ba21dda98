import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CreateMessageRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LEVELS } from "@/lib/core/manifest/checks";
import { guardOf, proxied } from "@/testing/proxied";
import { draftManifest } from "./draft";
import { openProxy } from "./proxy";
import { relay } from "./relay";
import { serveHttp } from "./serve-http";

const MAIN = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"));
const everything = () => new StdioClientTransport({ command: process.execPath, args: [MAIN], stderr: "ignore" });
const manifest = await draftManifest(everything(), []);

function newClient() {
  const client = new Client({ name: "Test agent", version: "1" }, { capabilities: { sampling: {} } });
  client.setRequestHandler(CreateMessageRequestSchema, () => ({
    model: "none",
    role: "assistant",
    content: { type: "text", text: "Sampled by the client" },
  }));
  return client;
}

async function served(join) {
  const { url, close } = await serveHttp(0, join);
  onTestFinished(close);
  return new URL(url);
}

const ROUTES = {
  "in front of stdio": () => proxied(everything(), manifest, {}, newClient()),
  async "over HTTP on both sides"() {
    const url = await served((client) => relay(client, everything(), guardOf(manifest)));
    const { reports, report } = guardOf(manifest);
    const proxy = await openProxy({
      address: { url, headers: {} },
      manifest,
      levels: DEFAULT_LEVELS,
      secrets: [],
      report,
    });
    const client = newClient();
    await client.connect(new StreamableHTTPClientTransport(await served(proxy.join)));
    onTestFinished(() => client.close());
    expect(reports[0].findings).toContainEqual(expect.objectContaining({ kind: "unconfined" }));
    return { client, reports };
  },
};

async function tour(client) {
  const call = (name, args = {}) => client.callTool({ name, arguments: args });
  const { resources } = await client.listResources();
  return {
    greeting: [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions()],
    tools: await client.listTools(),
    results: await Promise.all([
      call("echo", { message: "שלום" }),
      call("get-sum", { a: 2, b: 3 }),
      call("get-sum", { a: "two" }),
      call("get-tiny-image"),
      call("get-structured-content", { location: "Chicago" }),
      call("get-annotated-message", { messageType: "error", includeImage: true }),
      call("get-resource-links", { count: 2 }),
      call("trigger-sampling-request", { prompt: "Say something" }),
    ]),
    resources: [resources, await client.readResource({ uri: resources[0].uri }), await client.listResourceTemplates()],
    prompts: [await client.listPrompts(), await client.getPrompt({ name: "simple-prompt" })],
    missing: await client.getPrompt({ name: "missing" }).catch(({ code, message }) => ({ code, message })),
    ping: await client.ping(),
  };
}

const direct = newClient();
await direct.connect(everything());
const expected = await tour(direct).finally(() => direct.close());

describe.each(Object.entries(ROUTES))("server-everything through the proxy, %s", (_, connect) => {
  test("answers as it does directly", async () => {
    const { client } = await connect();
    expect(JSON.stringify(expected)).toContain("Sampled by the client");
    expect(await tour(client)).toEqual(expected);
  });

  test("reports progress, can be cancelled, and goes on working", async () => {
    const { client, reports } = await connect();
    const cancel = new AbortController();
    const steps = [];
    const onprogress = ({ progress }) => steps.push(progress) === 3 && cancel.abort();
    const long = { name: "trigger-long-running-operation", arguments: { duration: 600, steps: 6000 } };
    await expect(client.callTool(long, undefined, { signal: cancel.signal, onprogress })).rejects.toThrow();
    expect(steps).toEqual([1, 2, 3]);
    await vi.waitFor(() => expect(reports.at(-1).status).toBe("interrupted"), 60_000);
    expect((await client.callTool({ name: "echo", arguments: { message: "hi" } })).content[0].text).toContain("hi");
  });
});

test("the proxy's HTTP address refuses a web page from elsewhere", async () => {
  const url = await served(() => expect.unreachable());
  expect((await fetch(url, { method: "POST", headers: { origin: "https://example.com" } })).status).toBe(403);
});
