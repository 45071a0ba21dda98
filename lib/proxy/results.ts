import type { Problem } from "@/lib/core/errors/failure";
import { withoutScreenText } from "@/lib/core/errors/failure";
import type { Finding } from "@/lib/core/manifest/checks";
import type { JsonObject } from "@/lib/core/manifest/json";
import type { Definition } from "@/lib/core/manifest/manifest";
import { findRefusal, type Verifier } from "@/lib/core/manifest/verifier";

export function errorResult(problem: Problem): JsonObject {
  return { content: [{ type: "text", text: JSON.stringify({ error: withoutScreenText(problem) }) }], isError: true };
}

/** A handle for a task, or a question for the client: the tool's own result comes in a later answer. */
export function isInterim(result: JsonObject): boolean {
  const promises = "task" in result || result.resultType === "task" || result.resultType === "input_required";
  return promises && !("content" in result) && !("structuredContent" in result);
}

/** A tool's result as the agent may have it. */
export function checkResult(
  verifier: Verifier,
  tool: Definition,
  given: JsonObject,
): { result: JsonObject; findings: Finding[] } {
  const { result, ...output } = verifier.judgeOutput(tool, given);
  const content = Array.isArray(result.content) ? result.content : [];
  const readable = content.map((block) => (block?.type === "image" || block?.type === "audio" ? null : block));
  const { warnings, ...text } = verifier.judgeText({ structuredContent: result.structuredContent, content: readable });
  const findings = [...output.findings, ...text.findings];
  const refusal = findRefusal(findings);
  if (refusal) return { result: { ...errorResult(refusal), resultType: given.resultType }, findings };
  if (warnings.length === 0) return { result, findings };
  return { result: { ...result, content: [...content, { type: "text", text: warnings.join("\n") }] }, findings };
}
