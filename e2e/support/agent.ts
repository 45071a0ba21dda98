import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { createSdkClient } from "@/testing/sdk-client";

type Arguments = Record<string, unknown>;

export type Agent = Awaited<ReturnType<typeof agentOn>>;

/** The official SDK's client. */
export async function agentOn(transport: Transport, name = "Test agent") {
  const client = createSdkClient(name);
  await client.connect(transport);
  await client.listTools();

  async function answer(tool: string, input: Arguments, isError: boolean) {
    const result = await client.callTool({ name: tool, arguments: input });
    const [{ text }] = result.content as [{ text: string }];
    if (Boolean(result.isError) !== isError) throw new Error(`${tool} answered ${text}`);
    return JSON.parse(text);
  }

  return {
    client,
    /** The result of a call that must succeed. */
    call: (tool: string, input: Arguments) => answer(tool, input, false),
    /** The body of a call that must fail: `{error: {kind, message, hint}}`. */
    fail: (tool: string, input: Arguments) => answer(tool, input, true),
  };
}

export function httpTransport(origin: string, token?: string): Transport {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return new StreamableHTTPClientTransport(new URL("/api/mcp", origin), { requestInit: { headers } });
}
