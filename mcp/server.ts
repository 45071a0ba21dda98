import { Server } from "@modelcontextprotocol/server";
import type { Caller } from "@/lib/core/auth/clients";
import { toProblem } from "@/lib/core/errors/failure";
import { problemFor } from "@/lib/core/policy/erp-words";
import { name, version } from "@/package.json";
import { buildInstructions } from "./instructions";
import { errorResult } from "./pipeline/call-record";
import { callUnknown } from "./pipeline/define-tool";
import type { Invocation, PipelineNeeds } from "./pipeline/invocation";
import { isHeldBack } from "./pipeline/own-checks";
import { getPrompt, listPrompts } from "./prompts";
import { listTools, TOOLS } from "./tools";

/**
 * The MCP server as one caller sees it. It uses the SDK's low-level handlers, because the high-level ones answer bad
 * arguments by themselves, with no `kind` and no entry in the log.
 */
export function createServer(services: PipelineNeeds, caller: Caller): Server {
  const instructions = buildInstructions(services.profile.instructions);
  const withheld = services.verifier.judgeInstructions(instructions).some(({ stopped }) => stopped);
  const server = new Server(
    { name, title: "Priority Showroom", version },
    { capabilities: { tools: {}, prompts: {} }, instructions: withheld ? undefined : instructions },
  );
  const granted = listTools(caller.role).map(({ listing }) => listing);
  server.setRequestHandler("tools/list", () => ({
    tools: granted.filter((listing) => !isHeldBack(services.verifier, listing)),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    const invocation: Invocation = {
      services,
      caller,
      granted: granted.map((listing) => listing.name),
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
      return errorResult(problemFor(caller.role, toProblem(error)));
    }
  });
  server.setRequestHandler("prompts/list", () => ({ prompts: listPrompts() }));
  server.setRequestHandler("prompts/get", ({ params }) => getPrompt(params.name, params.arguments));
  return server;
}
