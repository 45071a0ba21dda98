import type { Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { allOf, anyOf, compare, type Filter, fitsUrl } from "@/lib/core/odata/filter";
import { fold } from "@/lib/core/text/fold";
import type { ConditionCheck } from "./check";

// Characters whose successor is the same in code-point order and in a language's order. After z, 9 or ת it is not.
const STEPPABLE = /^(.*)([0-8a-yA-Yא-ש])/s;
const FINAL_FORMS = "ךםןףץ";

/** Columns that hold codes. Any other may be a description, and the schema does not tell. */
const CODES = /^(CUST|SUP|PART|ORD|ACC|SERIAL|WARHS|FAMILY|PL)NAME$|^DOCNO$|CODE$|NUM$/;

/**
 * As much of a prefix as a range can be trusted with. A Hebrew installation stores a description's Latin letters and
 * digits in reverse, so that PVC sorts under C.
 */
function rangeablePart(field: Field, prefix: string): string {
  return field.latinRanges || CODES.test(field.name) ? prefix : (/^[א-ת]+( [א-ת]+)*/.exec(prefix)?.[0] ?? "");
}

/** A range that holds every text with this prefix, however the server orders text. It may hold more. */
export function prefixRange(field: Field, whole: string): Filter {
  const prefix = rangeablePart(field, whole);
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

/** Folded text, as it is and with a space for each hyphen between words: תל-אביב is also תל אביב. */
type Folded = [plain: string, spaced: string];

function foldBothWays(text: string): Folded {
  const plain = fold(text);
  return [plain, plain.replace(/(?<=\p{L}) ?- ?(?=\p{L})/gu, " ")];
}

let lastFolded: { value: Value | undefined; folded: Folded } = { value: "", folded: ["", ""] };

/** Folding is the slow part, and up to 200 conditions may ask about one value in turn. */
function foldValue(value: Value | undefined): Folded {
  if (lastFolded.value !== value) lastFolded = { value, folded: foldBothWays(String(value ?? "")) };
  return lastFolded.folded;
}

function foldedTest(text: string, matches: (own: string, wanted: string) => boolean): ConditionCheck["test"] {
  const [plain, spaced] = foldBothWays(text);
  return (value) => {
    const own = foldValue(value);
    return matches(own[0], plain) || matches(own[1], spaced);
  };
}

export function containsCheck(text: string): ConditionCheck {
  return { test: foldedTest(text, (own, wanted) => own.includes(wanted)), filter: undefined };
}

/** The ways in which a row may spell one character of a folded pattern, where they are few enough to ask for. */
function characterSpellings(pattern: string, at: number): string[] {
  const char = pattern.charAt(at);
  const next = pattern.charAt(at + 1);
  if (/[a-z]/.test(char)) return [char.toUpperCase(), char];
  if (/[כמנפצ]/.test(char) && !/[א-ת]/.test(next)) return [String.fromCharCode(char.charCodeAt(0) - 1), char];
  // The hyphen of a code, as in P-100, is taken to be the plain one.
  return /[\dא-ת]/.test(char) || (char === "-" && /\d/.test(next)) ? [char] : [];
}

/** Leaves room in the URL for other conditions. */
const PATTERN_SHARE = 2 / 3;

/** A pattern that ignores what `fold` does. Priority is asked for a range for each spelling of its first characters. */
export function patternCheck(field: Field, pattern: string): ConditionCheck {
  const folded = fold(pattern);
  const ranges = (prefixes: string[]): Filter => anyOf(...prefixes.map((prefix) => prefixRange(field, prefix)));
  let prefixes = [""];
  for (let at = 0; at < rangeablePart(field, folded).length; at++) {
    const longer = prefixes.flatMap((prefix) => characterSpellings(folded, at).map((char) => prefix + char));
    if (longer.length === 0 || !fitsUrl(ranges(longer), PATTERN_SHARE)) break;
    prefixes = longer;
  }
  return { test: foldedTest(pattern, matchesPattern), filter: ranges(prefixes) };
}
