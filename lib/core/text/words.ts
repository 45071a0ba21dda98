import { fold } from "./fold";

/** Quote marks belong to a Hebrew abbreviation, and people type it with or without them: מק"ט, מקט. */
export function splitWords(text: string): string[] {
  return (
    fold(text)
      .replace(/["']/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Full and defective Hebrew spelling differ in these letters: תיאור, תאור. */
export function withoutVowelLetters(text: string): string {
  return text.replace(/(?<=[א-ת])[וי]/g, "");
}

/** Without what may be "the", "and", "to" and the like: ללקוח gives לקוח, but so does מחסן give חסן. */
export function withoutPrefix(word: string): string {
  return word.replace(/^(?:[וש][הבלמכ]|מה|[והבלמכש])(?=[א-ת]{3})/, "");
}

/** A folded word without its plural ending or its vowel letters. */
export function stem(word: string): string {
  if (!/[א-ת]/.test(word)) return word.replace(/(?<=\w{3})(ies|y|s)$/, "");
  return withoutVowelLetters(word.replace(/(?<=..)(יות|ות|ימ|ית|[האתי])$/, ""));
}
