import * as z from "zod";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import type { FilmChapter } from "./footage";

export const SHAPES = ["wide", "square"] as const;

export type FilmShape = (typeof SHAPES)[number];

/** The window is smaller than the film and is enlarged, so that the type can be read on a phone or a slide. */
export const PICTURES: Record<FilmShape, { width: number; height: number; scale: number }> = {
  wide: { width: 1920, height: 1080, scale: 1.5 },
  square: { width: 1080, height: 1080, scale: 1.25 },
};

export const filmOptions = z.strictObject({
  language: z.enum(LANGUAGES),
  shape: z.enum(SHAPES),
  /** The fields to mask, by Priority's names. */
  masks: z.array(z.string()),
  /** Has the configured speech server speak it. */
  narrate: z.boolean().optional(),
});

export type FilmOptions = z.output<typeof filmOptions>;

export interface Progress {
  phase: "preparing" | "filming" | "encoding";
  done: number;
  total: number;
}

/** Field names as people type or paste them: in any case, between commas or spaces. */
export function fieldsIn(text: string): string[] {
  return text.toUpperCase().match(/[^\s,;\p{Cf}]+/gu) ?? [];
}

/** H.264 in an MP4 file, or VP9 in a WebM file. */
export type Codec = "h264" | "vp9";

/** What `record --json` prints. */
export interface FilmReport {
  file: string;
  subtitles: string;
  codec: Codec;
  width: number;
  height: number;
  seconds: number;
  bytes: number;
  language: Language;
  masks: string[];
  narrated: boolean;
  chapters: FilmChapter[];
  warnings: string[];
}
