/** A piece of a scenario's text: words as they are read, or a reference or a tag in Liquid. */
export type TextPart = string | { code: string };

const BRACE = '{{ "{" }}';
const CODE = /(\{\{.*?\}\}|\{%.*?%\})/s;

/** Words as a template that gives those words and does nothing else. A last brace could join the code after it. */
export function escapeWords(words: string): string {
  return words.replace(/\{(?=[{%]|$)/g, BRACE);
}

/** A text as a Liquid string, with nothing in it that could end the string or its tag. */
export function quote(text: string): string {
  const escaped = text.replace(/["'\\{}%\p{Cc}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `"${escaped}"`;
}

export function reference(expression: string): { code: string } {
  return { code: `{{ ${expression} }}` };
}

function joinWords(parts: readonly TextPart[]): TextPart[] {
  const joined: TextPart[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else if (part) joined.push(part);
  }
  return joined;
}

export function toParts(template: string): TextPart[] {
  return joinWords(
    template.split(CODE).map((piece, index) => (index % 2 === 0 ? piece : piece === BRACE ? "{" : { code: piece })),
  );
}

export function toTemplate(parts: readonly TextPart[]): string {
  return joinWords(parts)
    .map((part) => (typeof part === "string" ? escapeWords(part) : part.code))
    .join("");
}

/** Puts something else in the place of each match in a template's words. Its code stays as it is. */
export function replaceInWords(template: string, pattern: RegExp, replace: (found: string) => TextPart): string {
  const parts = toParts(template).flatMap((part) =>
    typeof part === "string"
      ? part
          .split(new RegExp(`(${pattern.source})`, pattern.flags))
          .map((piece, at) => (at % 2 ? replace(piece) : piece))
      : part,
  );
  return toTemplate(parts);
}
