import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "@/lib/core/errors/failure";

export type Env = Record<string, string | undefined>;

const OURS = /^\s*(?:export\s+)?((?:PRIORITY|SHOWROOM|ANTHROPIC|CHROMIUM)_\w+)(.*)$/;

/** What would be read wrongly in silence. A password misread three times locks the user out. */
function faultIn(line: string): string | undefined {
  if (line.includes("\0") || line.includes("\uFFFD")) return "is not UTF-8 text";
  const [, name, rest = ""] = OURS.exec(line) ?? [];
  if (!name) return undefined;
  const value = /^\s*[=:]\s*(.*)$/.exec(rest)?.[1];
  if (value === undefined) return `has no = after ${name}`;
  if (/^[“”‘’]/.test(value)) return `has curly quotes around ${name}; use straight ones`;
  if (/^["'`]/.test(value))
    return /^(["'`]).*\1\s*(#.*)?$/.test(value) ? undefined : `has an unclosed quote in ${name}`;
  return /\S#/.test(value) || /=#/.test(rest)
    ? `has a # in ${name}, which starts a comment; put the value in quotes`
    : undefined;
}

export function parseEnvFile(bytes: Uint8Array): Env {
  const text = new TextDecoder().decode(bytes).replace(/\p{Bidi_Control}/gu, "");
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fault = /^\s*#/.test(line) ? undefined : faultIn(line);
    if (fault)
      throw new Failure(
        "invalid_input",
        `Line ${index + 1} of .env ${fault}.`,
        "Correct it, and save the file as UTF-8.",
      );
  }
  return parse(text);
}

/** The environment, over `.env` in the current folder. One that is set to nothing counts as not set. */
export function readEnv(): Env {
  const saved = existsSync(".env") ? parseEnvFile(readFileSync(".env")) : {};
  return Object.fromEntries([...Object.entries(saved), ...Object.entries(process.env)].filter(([, value]) => value));
}
