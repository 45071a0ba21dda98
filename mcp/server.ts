import { Server } from "@modelcontextprotocol/server";
import type { Caller } from "@/lib/core/auth/clients";
import { toProblem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { name, version } from "@/package.json";
import { INSTRUCTIONS } from "./instructions";
import { errorResult } from "./pipeline/call-record";
import { callUnknown } from "./pipeline/define-tool";
import { isHeldBack } from "./pipeline/own-checks";
import type { Invocation } from "./pipeline/tool";
import { getPrompt, listPrompts } from "./prompts";
import { TOOLS } from "./tools";

/**
 * The MCP server as one caller sees it. It uses the SDK's low-level handlers, because the high-level ones answer bad
 * arguments by themselves, with no `kind` and no entry in the log.
 */
export function createServer(services: Services, caller: Caller): Server {
  const withheld = services.verifier.judgeInstructions(INSTRUCTIONS).some(({ stopped }) => stopped);
  const server = new Server(
    { name, title: "Priority Showroom", version },
    { capabilities: { tools: {}, prompts: {} }, instructions: withheld ? undefined : INSTRUCTIONS },
  );
  server.setRequestHandler("tools/list", () => ({
    tools: TOOLS.map(({ listing }) => listing).filter(
      (listing) => caller.role.tools.includes(listing.name) && !isHeldBack(services.verifier, listing),
    ),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    const invocation: Invocation = {
      services,
      caller,
      arguments: params.arguments ?? {},
      signal: mcpReq.signal,
      onProgress(progress) {
        if (progressToken === undefined) return;
        const notification = { progressToken, progress, message: `Read ${progress} rows` };
        // A client that has gone is noticed through the signal.
        mcpReq.notify({ method: "notifications/progress", params: notification }).catch(() => undefined);
      },
    };
    const tool = TOOLS.find(({ listing }) => listing.name === params.name);
    try {
      return await (tool ? tool.call(invocation) : callUnknown(params.name, invocation));
    } catch (error) {
      // A call that cannot be logged, as on a full disk, is not made.
      return errorResult(toProblem(error));
    }
  });
  server.setRequestHandler("prompts/list", () => ({ prompts: listPrompts() }));
  server.setRequestHandler("prompts/get", ({ params }) => getPrompt(params.name, params.arguments));
  return server;
}
