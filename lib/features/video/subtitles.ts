import type { Language } from "@/lib/core/text/language";
import { type Footage, FRAME_MS } from "./footage";

const clock = (frame: number): string => new Date(frame * FRAME_MS).toISOString().slice(11, 23);

/** A blank line would end the cue, and `<`, `&` and `-->` are markup. */
function cueText(caption: string, language: Language): string {
  const text = caption.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  // A player takes a line's direction from its first letter, which may belong to a record's number or name.
  return language === "he" ? `\u200f${text}` : text;
}

/** The footage's captions as WebVTT. */
export function formatSubtitles(footage: Footage, language: Language): string {
  const cues: { caption: string; from: number; to: number }[] = [];
  for (const { caption, frames } of footage) {
    const last = cues.at(-1);
    if (last?.caption === caption) last.to += frames;
    else cues.push({ caption, from: last?.to ?? 0, to: (last?.to ?? 0) + frames });
  }
  const blocks = cues
    .filter(({ caption }) => caption.trim())
    .map(({ caption, from, to }) => `${clock(from)} --> ${clock(to)}\n${cueText(caption, language)}\n`);
  return ["WEBVTT\n", ...blocks].join("\n");
}
