import { fold } from "./fold";

/** What people add to a company's name or leave off it, as it reads once folded and without punctuation. */
const LEGAL_FORM = /(?<=\S) (?:בע ?מ|ltd|limited|inc|incorporated|llc|corp|corporation|co|gmbh)$/;

/**
 * Equal for two ways to type one name or number: `י.ש. כהן בע"מ` and `יש כהן`, `INV-0042` and `inv 42`. Letters and
 * digits must agree, and so must the breaks within a number, since 1/23 is not 12/3.
 */
export function sameNameKey(text: string): string {
  const words = fold(text)
    .replace(/["']/g, "")
    .replace(/([וי])\1/g, "$1")
    .replace(/(?<=\b[a-z])\.(?=[a-z]\b)/g, "")
    .match(/\p{L}+|\p{N}+/gu);
  if (!words) return fold(text).trim();
  return words
    .join(" ")
    .replace(LEGAL_FORM, "")
    .replace(LEGAL_FORM, "")
    .replace(/^(?:the|חברת) | and(?= )/g, "")
    .replace(/\b0+(?=\d)/g, "")
    .replace(/(?<!\d) | (?!\d)/g, "");
}
