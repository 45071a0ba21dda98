import { FIGURE, WORD_END, WORD_START } from "@/lib/features/scenarios/loose-figures";
import { shortName } from "@/lib/features/scenarios/template";
import type { ResultValue } from "./result-values";

/** A value that words may be quoting, and the filters that would spell it as they do. */
export interface Candidate {
  source: ResultValue;
  filters: string;
}

export interface Mention {
  text: string;
  isNumber: boolean;
  /** A name, a code or a long number, which is not met by chance as "3" or "Open" is. */
  isDistinct: boolean;
  candidates: Candidate[];
}

const DAY = /^(\d{4})-(\d\d)-(\d\d)(?=$|T)/;
const MONTH = /^\d{4}-(0[1-9]|1[0-2])$/;
const NUMBER = /^(\d{1,3}(,\d{3})+|\d+)(\.\d+)?$/;
const SCALES: [RegExp, number][] = [
  [/^ ?(M\b|million|מיליון|מליון|מ')/, 1e6],
  [/^ ?([Kk]\b|thousand|אלף|אלפי)/, 1e3],
];
const SHORTEST_TEXT = 3;
const LONGEST_TEXT = 200;

const dayFormats = ["he", "en-GB", "en-US"].flatMap((locale) =>
  (["long", "medium"] as const).map((dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" })),
);
const monthFormats = ["he", "en"].flatMap((locale) =>
  (["numeric", undefined] as const).map(
    (year) => new Intl.DateTimeFormat(locale, { month: "long", year, timeZone: "UTC" }),
  ),
);

/** Letter for letter, so that a place in it is the same place in the words. */
function foldSigns(text: string): string {
  return text
    .replace(/[״“”]/g, '"')
    .replace(/[׳‘’]/g, "'")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\u00a0\u202f]/g, " ");
}

function spellDay([iso, year = "", month, day]: RegExpExecArray): string[] {
  const orders = [
    [day, month],
    [Number(day), Number(month)],
    [month, day],
    [Number(month), Number(day)],
  ];
  const inDigits = orders.flatMap((order) =>
    [year, year.slice(2)].flatMap((last) => [[...order, last].join("/"), [...order, last].join(".")]),
  );
  return [iso, ...inDigits, ...dayFormats.map((format) => format.format(new Date(iso)))];
}

function listSpellings(value: string): [spelling: string, filters: string][] {
  const day = DAY.exec(value);
  if (day && !Number.isNaN(Date.parse(day[0]))) return spellDay(day).map((spelling) => [spelling, ""]);
  const inWords = MONTH.test(value) ? monthFormats.map((format) => format.format(new Date(value))) : [];
  const short = shortName(value);
  return [
    [value, ""],
    ...inWords.map((spelling): [string, string] => [spelling, " | month_name"]),
    ...(short === value ? [] : [[short, " | short_name"] satisfies [string, string]]),
  ];
}

function matchNumber(text: string, scale: number, values: ResultValue[]): Candidate[] {
  const said = Number(text.replaceAll(",", ""));
  const digits = text.split(".")[1]?.length ?? 0;
  return values.flatMap((source) => {
    const { value } = source;
    if (typeof value === "string") return value === text ? { source, filters: "" } : [];
    if (Math.abs(Math.abs(value) / scale - said) > 0.5 / 10 ** digits) return [];
    const isAsItIs = scale === 1 && digits === 0 && Number.isInteger(value);
    const filters = [value < 0 && "abs", scale > 1 && `divided_by: ${scale}`, !isAsItIs && `digits: ${digits}`];
    return { source, filters: filters.map((filter) => (filter ? ` | ${filter}` : "")).join("") };
  });
}

/** Cuts words at each figure in them, and at each place where they quote one of these values. */
export function splitAtMentions(words: string, values: ResultValue[]): (string | Mention)[] {
  const folded = foldSigns(words);
  const bySpelling = new Map<string, Candidate[]>();
  const spellings = new Map<string, ReturnType<typeof listSpellings>>();
  for (const source of values) {
    const { value } = source;
    if (typeof value !== "string" || NUMBER.test(value) || value.length > LONGEST_TEXT) continue;
    const found =
      spellings.get(value) ??
      listSpellings(value).filter(([one]) => one.length >= SHORTEST_TEXT && folded.includes(foldSigns(one)));
    spellings.set(value, found);
    for (const [spelling, filters] of new Map(found))
      bySpelling.set(foldSigns(spelling), [...(bySpelling.get(foldSigns(spelling)) ?? []), { source, filters }]);
  }
  const known = [...bySpelling.keys()]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => `${WORD_START}${spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}${WORD_END}(?![./-]\\d)`);
  const pieces = folded.split(new RegExp(`(${[...known, FIGURE.source].join("|")})`, "u"));
  let end = 0;
  return pieces.map((piece, index) => {
    const text = words.slice(end, end + piece.length);
    end += piece.length;
    if (index % 2 === 0) return text;
    const isNumber = NUMBER.test(text);
    const scale = SCALES.find(([word]) => word.test(folded.slice(end, end + 12)))?.[1] ?? 1;
    const significant = text.replace(/\D/g, "").replace(/^0+|0+$/g, "").length;
    const isDistinct = isNumber ? significant >= (scale > 1 ? 2 : 3) || text.length > 4 : /[\d ]/.test(text);
    const candidates = isNumber ? matchNumber(text, scale, values) : (bySpelling.get(piece) ?? []);
    return { text, isNumber, isDistinct, candidates };
  });
}

export function listMentions(words: string, values: ResultValue[]): Mention[] {
  return splitAtMentions(words, values).filter((piece) => typeof piece !== "string");
}
