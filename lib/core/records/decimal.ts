/** An exact decimal: `units` divided by ten to the power of `scale`. */
export interface Decimal {
  units: bigint;
  scale: number;
}

// A double carries any decimal of up to 15 digits through JSON unchanged.
const EXACT_DIGITS = 15;
const EXACT_BELOW = 10 ** EXACT_DIGITS;

export function toDecimal(value: number): Decimal {
  const [mantissa = "0", exponent = "0"] = String(value).split("e");
  const [whole = "0", fraction = ""] = mantissa.split(".");
  const scale = fraction.length - Number(exponent);
  const units = BigInt(whole + fraction);
  return scale < 0 ? { units: units * 10n ** BigInt(-scale), scale: 0 } : { units, scale };
}

/** Adds in place. Returns false if `value` has more digits than are sure to have survived parsing. */
export function addTo(total: Decimal, value: number): boolean {
  const power = 10 ** total.scale;
  const units = Math.round(value * power);
  if (units / power === value && Math.abs(units) < EXACT_BELOW) {
    total.units += BigInt(units);
    return true;
  }
  const addend = toDecimal(value);
  const scale = Math.max(total.scale, addend.scale);
  total.units = total.units * 10n ** BigInt(scale - total.scale) + addend.units * 10n ** BigInt(scale - addend.scale);
  total.scale = scale;
  return Math.abs(Number(addend.units)) < EXACT_BELOW;
}

export function sum(...terms: Decimal[]): Decimal {
  const scale = Math.max(...terms.map((term) => term.scale));
  return { units: terms.reduce((total, term) => total + term.units * 10n ** BigInt(scale - term.scale), 0n), scale };
}

export function product(...factors: Decimal[]): Decimal {
  return factors.reduce((a, b) => ({ units: a.units * b.units, scale: a.scale + b.scale }));
}

export function isBelow(a: Decimal, b: Decimal): boolean {
  return sum(a, { units: -b.units, scale: b.scale }).units < 0n;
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
