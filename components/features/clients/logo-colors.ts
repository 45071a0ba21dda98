import { contrastWithWhite, readableColor, toHex } from "@/lib/core/policy/color";

export interface Colors {
  bar: string;
  accent: string;
}

// The bar carries small and muted text too.
const BAR_CONTRAST = 9;
const LEAST_CHROMA = 32;
const BRIGHT = 160;
const LEAST_SHARE = 0.1;

interface Hue {
  pixels: number;
  sums: number[];
}

/** One of six hues, dark or bright, so that brown is not taken for yellow. White, grey and black have none. */
function findHue(channels: number[]): string | undefined {
  const [high, low] = [Math.max(...channels), Math.min(...channels)];
  return high - low < LEAST_CHROMA ? undefined : `${channels.indexOf(high)}${channels.indexOf(low)}${high > BRIGHT}`;
}

/** A logo's two main colours, dark enough for white text. One without colour gives none. */
export function findLogoColors(rgba: ArrayLike<number>): Colors | undefined {
  const hues = new Map<string, Hue>();
  for (let at = 0; at < rgba.length; at += 4) {
    const channels = [0, 1, 2].map((offset) => rgba[at + offset] ?? 0);
    const name = (rgba[at + 3] ?? 0) > 200 ? findHue(channels) : undefined;
    if (name === undefined) continue;
    const { pixels = 0, sums = [] } = hues.get(name) ?? {};
    hues.set(name, { pixels: pixels + 1, sums: channels.map((channel, index) => channel + (sums[index] ?? 0)) });
  }
  const [main, other] = [...hues.values()].sort((a, b) => b.pixels - a.pixels);
  if (!main) return undefined;
  const second = other && other.pixels >= main.pixels * LEAST_SHARE ? other : main;
  const average = ({ pixels, sums }: Hue): string => toHex(sums.map((sum) => sum / pixels));
  const [darker = "", lighter = ""] = [main, second]
    .map(average)
    .sort((a, b) => contrastWithWhite(b) - contrastWithWhite(a));
  return { bar: readableColor(darker, BAR_CONTRAST), accent: readableColor(lighter) };
}
