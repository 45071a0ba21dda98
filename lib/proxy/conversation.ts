import { type JSONRPCRequest, type JSONRPCResponse, PROTOCOL_VERSION_META_KEY } from "@modelcontextprotocol/client";
import { toProblem } from "@/lib/core/errors/failure";
import type { Finding } from "@/lib/core/manifest/checks";
import { isObject, type JsonObject } from "@/lib/core/manifest/json";
import type { ProxyReport, Reporter } from "@/lib/core/manifest/report";
import { findRefusal, type Verifier } from "@/lib/core/manifest/verifier";
import { clientName, messageSchema } from "@/mcp/session";
import { createDiscovery } from "./discovery";
import type { ProxyLink } from "./link";
import { checkResult, errorResult, isInterim } from "./results";
import { allTools, toolPage } from "./tool-list";

export interface Guard {
  verifier: Verifier;
  report: Reporter;
  /** What every connection starts with, such as that the server's network is not confined. */
  caveats: Finding[];
  /** Aborts, with the finding as its reason, when the server is stopped for good. */
  stopped: AbortSignal;
}

type Answer = (request: JSONRPCRequest, signal: AbortSignal) => Promise<JSONRPCResponse>;

const pickStatus = (findings: Finding[]): ProxyReport["status"] =>
  findings.some(({ stopped }) => stopped) ? "refused" : "done";

/** From revision 2026-07-28, each request says for itself who asks and in which revision. */
function getEnvelope({ params }: JSONRPCRequest): JsonObject | undefined {
  const meta = Object.entries(params?._meta ?? {});
  if (!meta.some(([name]) => name === PROTOCOL_VERSION_META_KEY)) return undefined;
  return Object.fromEntries(meta.filter(([name]) => name.startsWith("io.modelcontextprotocol/")));
}

/** Answers one client's requests through the link. Those that bear on tools are checked, and the rest only passed on. */
export function converse(link: ProxyLink, guard: Guard, onToolsChanged: () => void): Answer {
  const { verifier } = guard;
  let client = "MCP";
  const report = (event: ProxyReport["event"], tool: string, findings: Finding[]): unknown =>
    guard.report({ event, client, tool, findings, status: pickStatus(findings) });
  const discovery = createDiscovery(verifier, (tool, findings) => report("listed", tool, findings));
  const taskTools = new Map<unknown, string>();

  function greeted(result: JsonObject): JsonObject {
    const findings = verifier.judgeInstructions(result.instructions);
    report("connected", "", [...guard.caveats, ...findings]);
    return pickStatus(findings) === "refused" ? { ...result, instructions: undefined } : result;
  }

  function taskResult(taskId: unknown, given: JsonObject): JsonObject {
    const tool = taskTools.get(taskId) ?? "";
    const { result, findings } = checkResult(verifier, discovery.definitionOf(tool), given);
    if (findings.length > 0) report("called", tool, findings);
    return result;
  }

  function checked({ method, params }: JSONRPCRequest, result: JsonObject): JsonObject {
    if (method === "initialize" || method === "server/discover") return greeted(result);
    if (method === "tools/list") return { ...result, tools: discovery.admit(toolPage(result).tools) };
    if (method === "tasks/result") return taskResult(params?.taskId, result);
    if (method === "tasks/get" && isObject(result.result))
      return { ...result, result: taskResult(params?.taskId, result.result) };
    return result;
  }

  /** A server need not announce a change, so it is asked for its tools before every call. */
  async function lookAgain(request: JSONRPCRequest, signal: AbortSignal): Promise<void> {
    const tools = await allTools(async (cursor) => {
      const response = await link.ask("tools/list", { cursor, _meta: getEnvelope(request) }, signal);
      return "result" in response ? response.result : undefined;
    });
    if (discovery.refresh(tools)) onToolsChanged();
  }

  const call: Answer = async (request, signal) => {
    const tool = String(request.params?.name);
    const started = performance.now();
    const update = guard.report({
      event: "called",
      client,
      tool,
      status: "running",
      findings: [],
      arguments: request.params?.arguments,
    });
    function end(status: ProxyReport["status"], findings: Finding[], result?: JsonObject): JSONRPCResponse {
      update({ status, findings, result, ms: Math.round(performance.now() - started) });
      return {
        jsonrpc: "2.0",
        id: request.id,
        result: { ...(getEnvelope(request) && { resultType: "complete" }), ...result },
      };
    }

    try {
      if (verifier.levels.discovery === "enforce") await lookAgain(request, signal);
      if (verifier.levels.discovery === "warn") await lookAgain(request, signal).catch(() => undefined);
      const held = discovery.findingsOf(tool).filter(({ stopped }) => stopped);
      const refusal = findRefusal(held);
      if (refusal)
        return end(
          "refused",
          held.map(({ kind, stopped }) => ({ kind, stopped })),
          errorResult(refusal),
        );

      const response = await link.forward(request, signal);
      if ("error" in response) {
        end("failed", [], { error: response.error });
        return response;
      }
      if (isInterim(response.result)) {
        const { task = response.result } = response.result;
        if (isObject(task) && task.taskId) taskTools.set(task.taskId, tool);
        return end("done", [], response.result);
      }
      const { result, findings } = checkResult(verifier, discovery.definitionOf(tool), response.result);
      return end(result.isError && !findRefusal(findings) ? "failed" : pickStatus(findings), findings, result);
    } catch (error) {
      const findings: Finding[] = guard.stopped.aborted ? [{ ...guard.stopped.reason, detail: undefined }] : [];
      const problem = findRefusal(findings) ?? toProblem(error);
      if (problem.kind === "cancelled") return end("interrupted", []);
      return end(findings.length > 0 ? "refused" : "failed", findings, errorResult(problem));
    }
  };

  return async (request, signal) => {
    if (request.method === "initialize" || getEnvelope(request))
      client = clientName(messageSchema.parse(request), new Headers());
    if (request.method === "tools/call") return call(request, signal);
    const response = await link.forward(request, signal);
    return "result" in response ? { ...response, result: checked(request, response.result) } : response;
  };
}
