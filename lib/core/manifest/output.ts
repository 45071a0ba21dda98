import canonicalize from "canonicalize";
import type { Validate } from "./closed-schema";
import { isObject, type JsonObject } from "./json";

function listBlocks({ content }: JsonObject): JsonObject[] {
  return Array.isArray(content) ? content.filter(isObject) : [];
}

function objectIn(text: unknown): JsonObject | undefined {
  try {
    const value = JSON.parse(String(text));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What is wrong with a tool's result, in either of its forms. An error need not have the declared form. */
export function outputFault(result: JsonObject, validate: Validate): string | undefined {
  const { structuredContent: structured, isError } = result;
  if (isError === true) return undefined;
  if (structured === undefined) return "there is no structured result";
  const fault = validate(structured);
  if (fault) return fault;
  const whole = canonicalize(structured) ?? "";
  // Some servers give each item of a list a text of its own.
  const stray = listBlocks(result)
    .map(({ text }) => objectIn(text))
    .find((object) => object && !whole.includes(canonicalize(object) ?? ""));
  return stray && `in the text form, ${validate(stray) ?? "the values are not those of the structured form"}`;
}

/**
 * A faultless result with nothing in it but what was checked. Many clients show a model only the text, and prose
 * cannot be checked, so the text is written anew from the structured form.
 */
export function pickCheckedPart(result: JsonObject, validate: Validate): JsonObject {
  const { structuredContent, isError, resultType, _meta } = result;
  const protocolMeta = Object.entries(_meta ?? {}).filter(([name]) => name.startsWith("io.modelcontextprotocol/"));
  const frame = { isError, resultType, _meta: protocolMeta.length > 0 ? Object.fromEntries(protocolMeta) : undefined };
  if (isError === true) {
    const isDeclared = structuredContent !== undefined && !validate(structuredContent);
    return { ...frame, content: result.content, structuredContent: isDeclared ? structuredContent : undefined };
  }
  const media = listBlocks(result)
    .filter(({ type }) => type === "image" || type === "audio")
    .map(({ type, data, mimeType }) => ({ type, data, mimeType }));
  return {
    ...frame,
    content: [{ type: "text", text: JSON.stringify(structuredContent) }, ...media],
    structuredContent,
  };
}
