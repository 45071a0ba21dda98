import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";
import { decodeSavedText } from "./saved-text";

export type Env = Record<string, string | undefined>;

const OURS =
  /^\s*(?:export\s+)?((?:PRIORITY|SHOWROOM|ANTHROPIC|CHROMIUM)_\w+|(?:(?:HTTPS|NO)_PROXY|(?:OPENAI|GEMINI|GOOGLE\w*)_API_KEY)\b)(.*)$/i;

/** People paste what they would type in cmd or PowerShell, where a name's case does not matter. */
function toPlainLine(line: string): string {
  const plain = line
    .replace(/^\s*set\s+"(\w+)=(.*)"\s*$/i, '$1="$2"')
    .replace(/^\s*setx\s+(\w+)\s+/i, "$1=")
    .replace(/^\s*(set\s+|\$env:)/i, "");
  const [, name, rest] = OURS.exec(plain) ?? [];
  return name ? `${name.toUpperCase()}${rest}` : plain;
}

/** What would be read wrongly in silence. A password misread three times locks the user out. */
function faultIn(line: string): keyof Messages["settings"]["env"] | undefined {
  if (line.includes("\0") || line.includes("\uFFFD")) return "encoding";
  const [, name, rest = ""] = OURS.exec(line) ?? [];
  if (!name) return undefined;
  const value = /^\s*[=:]\s*(.*)$/.exec(rest)?.[1];
  if (value === undefined) return "noEquals";
  if (/^[“”‘’]/.test(value)) return "curlyQuotes";
  if (/^["'`]/.test(value)) return /^(["'`]).*\1\s*(#.*)?$/.test(value) ? undefined : "unclosedQuote";
  return /\S#/.test(value) || /=#/.test(rest) ? "hash" : undefined;
}

/** Between double quotes dotenv takes the \n and \r of "C:\new\root.cer" for line ends, which no setting of ours has. */
function withBackslashes([name, value]: [string, string]): [string, string] {
  return [name, OURS.test(name) ? value.replaceAll("\n", "\\n").replaceAll("\r", "\\r") : value];
}

export function parseEnvFile(bytes: Uint8Array): Env {
  const lines = decodeSavedText(bytes)
    .replace(/\p{Bidi_Control}/gu, "")
    .split(/\r\n?|\n/)
    .map(toPlainLine);
  for (const [index, line] of lines.entries()) {
    const fault = /^\s*#/.test(line) ? undefined : faultIn(line);
    if (fault)
      throw new Failure(
        "invalid_input",
        localize(`settings.env.${fault}`, { line: String(index + 1), name: OURS.exec(line)?.[1] ?? "" }),
        "Correct it, and save the file as UTF-8.",
      );
  }
  return Object.fromEntries(Object.entries(parse(lines.join("\n"))).map(withBackslashes));
}

/** What a file of settings holds now. One that is set to nothing counts as not set. */
export function readEnvFile(file = ".env"): Env {
  const saved = existsSync(file) ? parseEnvFile(readFileSync(file)) : {};
  return Object.fromEntries(Object.entries(saved).filter(([, value]) => value));
}

/** The environment, over `.env` in the current folder. */
export function readEnv(): Env {
  return { ...readEnvFile(), ...Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)) };
}
