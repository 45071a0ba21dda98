import { odataError, type Rejection } from "@/lib/simulator/server/model/reply";

export interface Token {
  kind: "text" | "date" | "number" | "name" | "sign";
  /** For a text, its content without quotes. */
  value: string;
  position: number;
}

const TOKEN =
  /\s*(?:'(?<text>[^']*(?:''[^']*)*)'|(?<date>\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?)|(?<number>-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)[MmLlDd]?(?![\w.])|(?<name>[\p{L}_$][\p{L}\p{N}_]*)|(?<sign>[(),/:=]))/uy;

const KINDS = ["text", "date", "number", "name", "sign"] as const;

export function syntaxError(source: string, position: number): Rejection {
  return odataError(400, `Syntax error at position ${position} in '${source}'.`);
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const end = source.trimEnd().length;
  for (let position = 0; position < end; position = TOKEN.lastIndex) {
    TOKEN.lastIndex = position;
    const groups = TOKEN.exec(source)?.groups ?? {};
    const kind = KINDS.find((name) => groups[name] !== undefined);
    if (!kind) throw syntaxError(source, position);
    tokens.push({ kind, value: (groups[kind] ?? "").replaceAll("''", "'"), position });
  }
  return tokens;
}

/** Splits at each separator that is outside quotes and brackets. */
export function splitOutside(source: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < source.length; index++) {
    const letter = source[index];
    if (letter === "'") quoted = !quoted;
    else if (quoted) continue;
    else if (letter === "(") depth++;
    else if (letter === ")") depth--;
    else if (letter === separator && depth === 0) {
      parts.push(source.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, source.slice(start)];
}
