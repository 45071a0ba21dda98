import type { CallDetail } from "@/lib/core/activity/call";

const MARKUP = /<!--.*?-->|<(style|script)\b.*?<\/\1>|<[^>]*>|&#?\w+;/gis;

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** An agent gets HTML as plain text, so a text is looked for as the runs of words between its tags. */
export function splitPassages(pieces: readonly string[]): string[] {
  return pieces.flatMap((piece) => piece.replace(MARKUP, "\0").split("\0").map(letters)).filter(Boolean);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [letters(value)];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Whether results gave the agent all of a text, and the first call that gave it any. */
export function exposureTo(pieces: readonly string[], calls: CallDetail[]): { whole: boolean; first?: number } {
  const results = calls.map(({ id, result }) => ({ id, texts: textsIn(result) }));
  const passageCalls = splitPassages(pieces).map(
    (passage) => results.find(({ texts }) => texts.some((text) => text.includes(passage)))?.id,
  );
  const seen = passageCalls.filter((id) => id !== undefined);
  return seen.length > 0 ? { whole: seen.length === passageCalls.length, first: Math.min(...seen) } : { whole: false };
}
