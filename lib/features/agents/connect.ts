import type { CallToolResult, Tool } from "@modelcontextprotocol/client";
import { MCP_PATH } from "@/lib/core/auth/grants";
import type { Problem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { version } from "@/package.json";

/** What a tool answered. A refused write is `isError` with a `result`; any other error has only its `problem`. */
export interface ToolAnswer {
  isError: boolean;
  /** Exactly what a model would read. */
  text: string;
  result?: Record<string, unknown>;
  problem?: Problem;
}

export interface Agent {
  /** The tools that its role is shown. */
  tools: Tool[];
  instructions?: string;
  call(tool: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<ToolAnswer>;
  /** Also ends its token. */
  close(): Promise<void>;
}

/** What an agent inside this process connects to. */
export interface AgentHost extends Pick<Services, "tokens" | "mailLocks" | "access"> {
  serveMcp(request: Request): Promise<Response>;
}

export interface Identity {
  role: string;
  /** Whom the log and the journal name. */
  holder: string;
  /** The program's name, as the panel shows it. */
  client: string;
  /** Turns off the mail lock, the rules and the protected forms for this agent alone. Simulator only. */
  unguarded?: boolean;
}

function parseAnswer({ content, isError = false }: CallToolResult): ToolAnswer {
  const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
  const body = JSON.parse(text);
  return { isError, text, result: "source" in body ? body : undefined, problem: isError ? body.error : undefined };
}

/** An MCP client like any other: all that the server learns of it comes from its token and its messages. */
export async function connectAgent(
  { tokens, mailLocks, access, serveMcp }: AgentHost,
  { role, holder, client: name, unguarded }: Identity,
): Promise<Agent> {
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const token = tokens.makeTemporary(holder, role, unguarded);
  const client = new Client({ name, version });
  const transport = new StreamableHTTPClientTransport(new URL(MCP_PATH, access.origin), {
    requestInit: { headers: { authorization: `Bearer ${token.secret}` } },
    // The route's own handler takes each request, since the app's address may be a tunnel that is down.
    fetch: (url, init) => serveMcp(new Request(url, init)),
  });
  try {
    await client.connect(transport);
    return {
      tools: (await client.listTools()).tools,
      instructions: client.getInstructions(),
      call: async (tool, input, signal) =>
        parseAnswer(
          await client.callTool({ name: tool, arguments: input }, { signal }).catch((error: unknown) => {
            signal?.throwIfAborted();
            throw error;
          }),
        ),
      async close() {
        await transport.terminateSession();
        await client.close();
        tokens.revoke(token.id);
        mailLocks.clear(token.id);
      },
    };
  } catch (error) {
    tokens.revoke(token.id);
    throw error;
  }
}
