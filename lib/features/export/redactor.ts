import type { Text } from "@/lib/core/activity/conversation";
import type { Key, Row, Value } from "@/lib/core/catalog/address";
import type { Env } from "@/lib/core/env/env";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import { MASK, type Masks } from "@/lib/features/video/masks";

/** Takes masked values and credentials out of data. A film only covers them, which a file's reader could undo. */
export interface Redactor {
  isMasked(field: string): boolean;
  /** Also drops the other language. */
  text<Given extends Text>(text: Given): Given;
  /** A masked number becomes the mask too, which the viewer shows as it would any text. */
  value<Given extends Value | boolean | undefined>(value: Given, field?: string): Given;
  row(row: Row): Row;
  /** Masked keys all look alike, and still tell their rows apart. */
  key(key: Key): Key;
}

const SECRET_SETTING = /PASSWORD|TOKEN|SECRET|_KEY$/i;
/** Shorter ones, such as the sandbox's 123, are in every other figure. */
const SHORTEST_SECRET = 6;
/** What somebody may paste into a question: a header, a login in an address, a model's key, or one of our tokens. */
const SECRET_SHAPES = [
  String.raw`(?<=\b(?:Bearer|Basic) )[\w+/.=-]{16,}`,
  String.raw`(?<=://)[^\s/:@]+:[^\s/@]+(?=@)`,
  String.raw`\bsk-[\w-]{20,}`,
  String.raw`\b[\da-f]{6}-[\w-]{32}(?![\w-])`,
  String.raw`(?<=[?&]key=|/api/mcp/)[\w-]{16,}`,
];

/** Markdown's escapes and emphasis, tags, entities, percent-encoding and direction marks: a reader sees through them. */
const DISGUISE = /\\(?=[^\w\s])|[*`]|\p{Cf}|<\/?[a-z][^<>]*>|&#?\w+;|(?:%[\da-f]{2})+/giu;
const ENTITIES: Record<string, string> = { amp: "&", quot: '"', apos: "'", lt: "<", gt: ">", nbsp: " " };

export function listSecrets(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => (SECRET_SETTING.test(name) ? value.trim() : []));
}

function decode(disguise: string): string {
  if (disguise.startsWith("%")) return Buffer.from(disguise.replaceAll("%", ""), "hex").toString();
  if (!disguise.startsWith("&")) return "";
  const name = disguise.slice(1, -1);
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? disguise);
}

/** Finds a value in the text as it reads, so that `**Galil** Tools` and `Galil&nbsp;Tools` go too. The markup stays. */
function hideDisguised(text: string, pattern: RegExp): string {
  const pieces = text
    .split(new RegExp(`(${DISGUISE.source})`, DISGUISE.flags))
    .flatMap((source, index) =>
      index % 2 ? { source, reads: decode(source) } : [...source].map((letter) => ({ source: letter, reads: letter })),
    );
  const hidden = new Map<number, string>();
  const plain = pieces.map(({ reads }) => reads).join("");
  for (const { index, 0: found } of plain.matchAll(pattern))
    for (let offset = 0; offset < found.length; offset++) hidden.set(index + offset, offset === 0 ? MASK : "");
  let at = 0;
  return pieces
    .map(({ source, reads }) => {
      const places = Array.from({ length: reads.length }, () => at++);
      const isHit = places.some((place) => hidden.has(place));
      return isHit ? places.map((place) => hidden.get(place) ?? plain[place]).join("") : source;
    })
    .join("");
}

function hide(text: string, pattern: RegExp): string {
  // The backslash of `\*` may be the value's own, so the text is searched both as it reads and as it is.
  return (text.search(DISGUISE) < 0 ? text : hideDisguised(text, pattern)).replace(pattern, MASK);
}

export function createRedactor({ fields, values }: Masks, secrets: string[], language: Language): Redactor {
  const known = secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .map((secret) => secret.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const patterns = [new RegExp([...known, ...SECRET_SHAPES].join("|"), "gu"), ...(values ? [values] : [])];
  const clean = (text: string): string => patterns.reduce(hide, text);
  const isMasked = (field: string): boolean => fields.includes(field.toUpperCase());
  const ordinals = new Map<Value, number>();

  function value<Given extends Value | boolean | undefined>(given: Given, field = ""): Given {
    if (given !== undefined && isMasked(field)) return MASK as Given;
    if (typeof given === "string") return clean(given) as Given;
    return typeof given === "number" && clean(String(given)) !== String(given) ? (MASK as Given) : given;
  }

  function keyPart(given: Value, field: string): Value {
    if (value(given, field) === given) return given;
    const ordinal = ordinals.get(given) ?? ordinals.size;
    ordinals.set(given, ordinal);
    return MASK + ordinal.toString(2).replaceAll("0", "\u200b").replaceAll("1", "\u2060");
  }

  const eachField = (row: Row, change: (value: Value, field: string) => Value): Row =>
    Object.fromEntries(Object.entries(row).map(([field, given]) => [field, change(given, field)]));

  return {
    isMasked,
    text<Given extends Text>(text: Given): Given {
      if (typeof text === "string") return clean(text) as Given;
      return localized((one) => (one === language ? clean((text as Localized)[one]) : "")) as Given;
    },
    value,
    row: (row) => eachField(row, value),
    key: (key) => eachField(key, keyPart),
  };
}
