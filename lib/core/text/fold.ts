const FINAL_LETTERS: Record<string, string> = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };

/**
 * Drops the differences that a person does not mean when searching: case, vowel points and accents, direction marks,
 * Hebrew final letters, the many kinds of quote marks and dashes, and runs of spaces.
 */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[ךםןףץ]/g, (letter) => FINAL_LETTERS[letter] ?? letter)
    .replace(/[׳‘’`]/g, "'")
    .replace(/''|[״“”„]/g, '"')
    .replace(/[־‐-―]/g, "-")
    .replace(/\s+/g, " ");
}
