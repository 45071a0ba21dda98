export const FRAME_MS = 40;

/** One picture, and for how many frames it stays. */
export interface Still {
  file: string;
  frames: number;
  caption: string;
}

/** A film before it is encoded. Its clock is its frames, and owes nothing to the machine that took them. */
export type Footage = Still[];

export function framesIn(reel: Footage): number {
  return reel.reduce((sum, { frames }) => sum + frames, 0);
}

export interface Encoding {
  reel: Footage;
  /** Holds the stills, and takes any other working file. */
  folder: string;
  width: number;
  height: number;
  signal: AbortSignal;
  onFrames(done: number): void;
}
