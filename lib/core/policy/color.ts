const LEAST_CONTRAST = 4.5;
// An accent is also text on its own pale shade.
const MARGIN = 0.7;

type Channels = readonly number[];

export function toHex(channels: Channels): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

export function toChannels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** As WCAG reckons it. */
export function contrastWithWhite(hex: string): number {
  const linear = toChannels(hex)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * (linear[at] ?? 0), 0);
  return 1.05 / (luminance + 0.05);
}

/** The same hue, darkened if it is too light to carry white text. */
export function readableColor(hex: string, contrast = LEAST_CONTRAST): string {
  if (contrastWithWhite(hex) >= contrast) return hex;
  let color = hex;
  for (let percent = 99; contrastWithWhite(color) < contrast + MARGIN; percent--)
    color = toHex(toChannels(hex).map((channel) => (channel * percent) / 100));
  return color;
}
