import { type Command, InvalidArgumentError, Option } from "commander";
import type { ZodType } from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { type Check, DEFAULT_LEVELS, LEVELS } from "@/lib/core/manifest/checks";
import { isLoopback } from "@/lib/core/odata/tenant";
import type { ServerAddress } from "@/lib/proxy/upstream";

export interface ServerFlags {
  header?: string[];
  allowHttp?: boolean;
}

const CHECK_HELP: Record<Check, string> = {
  discovery: "a tool that is new, or not as the manifest has it",
  planted: "text that looks planted, in descriptions and results",
  output: "a result with an undeclared field or a wrong type",
  network: "an attempt on a host that the manifest does not list",
};

export function levelOption(check: Check): Option {
  return new Option(`--${check} <level>`, CHECK_HELP[check]).choices(LEVELS).default(DEFAULT_LEVELS[check]);
}

/** For a flag that may be repeated. */
export function each(schema: ZodType<string>): (next: string, all?: string[]) => string[] {
  return (next, all = []) => {
    const { error } = schema.safeParse(next);
    if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message}.`);
    return [...all, next];
  };
}

export function withHeaderFlag(command: Command): Command {
  return command.option(
    "--header <header>",
    'send "Name: value" to a server over HTTP; may be repeated',
    (next, all: string[] = []) => [...all, next],
  );
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([ -~]*)$/.exec(line) ?? [];
  if (name && value) return [name, value];
  throw new Failure(
    "invalid_input",
    "A --header is not a name and a value.",
    'Write it as "Authorization: Bearer TOKEN".',
  );
}

/** The words after the flags: a URL, or a command with its arguments. */
export function parseServerAddress(words: string[], { header = [], allowHttp }: ServerFlags): ServerAddress {
  const [first = ""] = words;
  if (!/^https?:\/\//i.test(first)) return { command: words };
  const url = URL.parse(first);
  if (!url || words.length > 1)
    throw new Failure("invalid_input", "The server is not one URL.", "Give a URL, or a command after --.");
  if (url.protocol === "http:" && !isLoopback(url.hostname) && !allowHttp)
    throw new Failure(
      "invalid_input",
      `Plain http to ${url.host} is not encrypted.`,
      "Use https, or add --allow-http.",
    );
  return { url, headers: Object.fromEntries(header.map(parseHeader)) };
}
