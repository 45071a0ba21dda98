export const FRAME_MS = 40;
/** Of the soundtrack, which has one channel of 16-bit samples. */
export const SAMPLE_RATE = 24_000;

const BYTES_IN_FRAME = (2 * SAMPLE_RATE * FRAME_MS) / 1000;

/** One picture, and for how many frames it stays. */
export interface Still {
  file: string;
  frames: number;
  caption: string;
  /** Samples that begin with it, and go on over the next ones. */
  voice?: Uint8Array;
  /** The title of the chapter that it opens. */
  chapter?: string;
}

/** A film before it is encoded. Its clock is its frames, and owes nothing to the machine that took them. */
export type Footage = Still[];

/** In seconds from the film's start. */
export interface FilmChapter {
  title: string;
  start: number;
  end: number;
}

export function framesIn(footage: Footage): number {
  return footage.reduce((sum, { frames }) => sum + frames, 0);
}

export function measureVoiceMs(voice: Uint8Array): number {
  return Math.ceil(voice.length / BYTES_IN_FRAME) * FRAME_MS;
}

export function listChapters(footage: Footage): FilmChapter[] {
  const secondsBefore = (index: number): number => (framesIn(footage.slice(0, index)) * FRAME_MS) / 1000;
  const opened = footage.flatMap(({ chapter }, index) => (chapter === undefined ? [] : { title: chapter, index }));
  return opened.map(({ title, index }, at) => ({
    title,
    start: secondsBefore(index),
    end: secondsBefore(opened[at + 1]?.index ?? footage.length),
  }));
}

/** As long as the film, with each voice in its place. A silent film has none. */
export function mixSoundtrack(footage: Footage): Buffer | undefined {
  if (!footage.some(({ voice }) => voice)) return undefined;
  const track = Buffer.alloc(framesIn(footage) * BYTES_IN_FRAME);
  let at = 0;
  for (const { voice, frames } of footage) {
    if (voice) track.set(voice, at);
    at += frames * BYTES_IN_FRAME;
  }
  return track;
}

export interface Encoding {
  footage: Footage;
  /** Holds the stills, and takes any other working file. */
  folder: string;
  width: number;
  height: number;
  signal: AbortSignal;
  onFrames(done: number): void;
}
