import { type Said, textIn } from "@/lib/core/activity/conversation";
import type { Language } from "@/lib/core/text/language";

/** Long enough for the screen to open the form, and for the eye to follow the line to its rows. */
export const CALL_MS = 2400;

const GLANCE_MS = 1200;
const WORD_MS = 260;
const LONGEST_MS = 10_000;

/** How long an audience needs to read something. */
export function readingMs(said: Said, language: Language): number {
  const texts =
    said.kind === "comparison"
      ? said.sides.flatMap(({ label, value, note = "" }) => [label, value, note])
      : [said.text];
  const words = texts.flatMap((text) => textIn(text, language).match(/\S*[\p{L}\p{N}]\S*/gu) ?? []).length;
  return words === 0 ? 0 : Math.min(GLANCE_MS + words * WORD_MS, LONGEST_MS);
}
