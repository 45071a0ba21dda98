/** An exact decimal: `units` divided by ten to the power of `scale`. */
export interface Decimal {
  units: bigint;
  scale: number;
}

// A double carries any decimal of up to 15 digits through JSON unchanged.
const EXACT_DIGITS = 15;
const EXACT_BELOW = 10 ** EXACT_DIGITS;

function decimalOf(value: number): Decimal {
  const [mantissa = "0", exponent = "0"] = String(value).split("e");
  const [whole = "0", fraction = ""] = mantissa.split(".");
  const scale = fraction.length - Number(exponent);
  const units = BigInt(whole + fraction);
  return scale < 0 ? { units: units * 10n ** BigInt(-scale), scale: 0 } : { units, scale };
}

/** Adds in place. Returns false if `value` has more digits than are sure to have survived parsing. */
export function addTo(sum: Decimal, value: number): boolean {
  const power = 10 ** sum.scale;
  const units = Math.round(value * power);
  if (units / power === value && Math.abs(units) < EXACT_BELOW) {
    sum.units += BigInt(units);
    return true;
  }
  const addend = decimalOf(value);
  const scale = Math.max(sum.scale, addend.scale);
  sum.units = sum.units * 10n ** BigInt(scale - sum.scale) + addend.units * 10n ** BigInt(scale - addend.scale);
  sum.scale = scale;
  return Math.abs(Number(addend.units)) < EXACT_BELOW;
}

export function toNumber({ units, scale }: Decimal): number {
  return Number(`${units}e-${scale}`);
}

export function fitsNumber({ units }: Decimal): boolean {
  return String(units).replace(/^-|0+$/g, "").length <= EXACT_DIGITS;
}

/** Rounded half away from zero, to six more places than the values have. */
export function mean({ units, scale }: Decimal, count: number): number {
  const doubled = (2n * units * 10n ** 6n) / BigInt(count);
  return toNumber({ units: (doubled + (units < 0n ? -1n : 1n)) / 2n, scale: scale + 6 });
}
