import { distance } from "fastest-levenshtein";
import { splitWords, withoutVowelLetters } from "@/lib/core/text/words";

function skeleton(text: string): string {
  return withoutVowelLetters(splitWords(text).join(""));
}

const SHORTEST_PART = 3;

/** 0 for another spelling of the same, 1 and more for a text that holds it or a slip of the hand. */
function remoteness(wanted: string, value: string): number {
  const own = skeleton(value);
  if (own === wanted) return 0;
  if (wanted.length >= SHORTEST_PART && own.includes(wanted)) return 1;
  // A slip may be in one word of a long name.
  const edits = Math.min(...[own, ...value.split(/\s+/).map(skeleton)].map((part) => distance(wanted, part)));
  return edits <= Math.round(wanted.length / 4) ? 1 + edits : Number.POSITIVE_INFINITY;
}

/** Those of the values that a person who wrote one of `texts` may have meant, the likeliest first. */
export function nearValues(texts: readonly string[], values: readonly string[]): string[] {
  const wanted = texts.map(skeleton);
  return values
    .map((value) => ({ value, far: Math.min(...wanted.map((text) => remoteness(text, value))) }))
    .filter(({ far }) => Number.isFinite(far))
    .sort((a, b) => a.far - b.far || a.value.length - b.value.length)
    .map(({ value }) => value);
}
