import { BAND_HEIGHT, type Box } from "./overlay";

export type Size = Pick<Box, "width" | "height">;

const MOST_ZOOM = 2.2;
/** A smaller move would shake the picture, and make nothing easier to read. */
const LEAST_ZOOM = 1.15;
const MARGIN = 10;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The browser takes only whole pixels, so the width is the next one that keeps the film's shape exactly. */
function sizeOfWidth(least: number, window: Size): Size {
  const steps = divisor(window.width, window.height);
  const taken = Math.min(Math.ceil((least * steps) / window.width - 1e-6), steps);
  return { width: (window.width / steps) * taken, height: (window.height / steps) * taken };
}

function placeView(x: number, y: number, size: Size, window: Size): Box {
  // The band covers the foot of any view, and what lies under the app is not worth showing above it.
  const lowest = (window.height - BAND_HEIGHT) * (1 - size.width / window.width);
  return { x: Math.round(clamp(x, 0, window.width - size.width)), y: Math.round(clamp(y, 0, lowest)), ...size };
}

/** The closest view that has all of `subject` above the caption's band. With none, the whole window. */
export function frameSubject(subject: Box | undefined, window: Size): Box {
  const whole = { x: 0, y: 0, ...window };
  if (!subject) return whole;
  const room = window.height - BAND_HEIGHT;
  const zoom = Math.min(window.width / (subject.width + 2 * MARGIN), room / (subject.height + 2 * MARGIN), MOST_ZOOM);
  if (zoom < LEAST_ZOOM) return whole;
  const size = sizeOfWidth(window.width / zoom, window);
  const shown = (room * size.width) / window.width;
  const [x, y] = [subject.x + (subject.width - size.width) / 2, subject.y + (subject.height - shown) / 2];
  return placeView(x, y, size, window);
}

/** The view `part` of the way from one to another. */
export function viewBetween(from: Box, to: Box, part: number, window: Size): Box {
  const between = (side: keyof Box): number => from[side] + (to[side] - from[side]) * part;
  return placeView(between("x"), between("y"), sizeOfWidth(between("width"), window), window);
}
