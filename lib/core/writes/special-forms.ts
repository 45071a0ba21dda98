import type { Form } from "@/lib/core/catalog/form";

const INLINE_FILE = /^data:([\w.+/-]{0,100})[^,]{0,100};base64,/;

/** A text form's switches. The schema calls them text, but Priority takes true or false and stores neither. */
export const TEXT_SWITCHES = ["APPEND", "SIGNATURE"];

export const FILE_FIELD = "EXTFILENAME";

export function isTextForm({ fields }: Form): boolean {
  return ["TEXT", "APPEND"].every((wanted) => fields.some(({ name }) => name === wanted));
}

export function isInlineFile(text: string): boolean {
  const header = INLINE_FILE.exec(text)?.[0];
  return header !== undefined && !/[^A-Za-z0-9+/=]/.test(text.slice(header.length));
}

/** A copy in which each attached file is only described. */
export function withoutFiles<T>(data: T): T {
  const describe = (_: string, value: unknown): unknown => {
    const file = typeof value === "string" && INLINE_FILE.exec(value);
    if (!file) return value;
    return `[file: ${file[1] || "unknown type"}, ${Buffer.byteLength(file.input.slice(file[0].length), "base64")} bytes]`;
  };
  return JSON.parse(JSON.stringify(data, describe));
}
