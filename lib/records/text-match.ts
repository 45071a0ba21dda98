import type { Field } from "@/lib/catalog/form";
import { allOf, compare, type Filter } from "@/lib/odata/filter";

// Characters whose successor is the same in code-point order and in a language's order. After z, 9 or ת it is not.
const STEPPABLE = /^(.*)([0-8a-yA-Yא-ש])/s;
const FINAL_FORMS = "ךםןףץ";

/** A range that holds every text with this prefix, however the server orders text. It may hold more. */
export function prefixRange(field: Field, prefix: string): Filter {
  if (prefix === "") return undefined;
  const [, start, last] = STEPPABLE.exec(prefix) ?? [];
  // A final letter sorts with its ordinary form, which is the next code point.
  const next = last && String.fromCharCode(last.charCodeAt(0) + (FINAL_FORMS.includes(last) ? 2 : 1));
  return allOf(compare(field, "ge", prefix), next && compare(field, "lt", start + next));
}

/** `*` stands for any run of characters and `%` for one. A regular expression could backtrack without end here. */
export function matchesPattern(text: string, pattern: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const fits = (part: string, at: number): boolean =>
    at + part.length <= text.length && part.split("").every((char, index) => char === "%" || char === text[at + index]);
  const last = rest.pop();
  if (!fits(first, 0)) return false;
  if (last === undefined) return text.length === first.length;
  let at = first.length;
  for (const part of rest) {
    while (at <= text.length && !fits(part, at)) at++;
    at += part.length;
  }
  return at <= text.length - last.length && fits(last, text.length - last.length);
}
