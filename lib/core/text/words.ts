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
