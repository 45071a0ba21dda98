import { distance } from "fastest-levenshtein";
import { switchLayout } from "./keyboard-layout";
import { splitWords, stem, withoutPrefix, withoutVowelLetters } from "./words";

export interface NameMatches {
  /** Positions in the list that was searched, the best first. */
  indexes: number[];
  /** Set where nothing matched as it was typed: the query on the other keyboard layout, or with a letter changed. */
  guess?: "layout" | "slip";
}

/** Each item is its texts, such as a code and a name. */
export type NameSearch = (query: string) => NameMatches;

/** How far a word is from the one that was asked for. */
const COST = { same: 0, spelling: 1, start: 2, stem: 3, inside: 4, slip: 5, none: Number.POSITIVE_INFINITY };
const MAX_QUERY_WORDS = 12;
/** People add these to a name that lacks them. */
const OPTIONAL_WORDS = new Set(splitWords("בעמ חברת של את ltd inc llc co the and of"));

/** One letter more, less or other, or two exchanged. In a number, that is another number. */
function isSlip(asked: string, own: string): boolean {
  if (Math.abs(asked.length - own.length) > 1 || Math.max(asked.length, own.length) < 4 || /\d/.test(asked + own))
    return false;
  const at = [...asked].findIndex((char, index) => char !== own[index]);
  const exchanged = asked.slice(0, at) + asked.charAt(at + 1) + asked.charAt(at) + asked.slice(at + 2);
  return exchanged === own || distance(asked, own) === 1;
}

interface Word {
  text: string;
  /** With and without what may be a prefix. */
  forms: string[];
  spellings: string[];
  stems: string[];
}

function analyzeWord(text: string): Word {
  const forms = [...new Set([text, withoutPrefix(text)])];
  const long = (word: string): boolean => word.length > 1;
  return { text, forms, spellings: forms.map(withoutVowelLetters).filter(long), stems: forms.map(stem).filter(long) };
}

function wordCost(asked: Word, own: Word, allowsSlip: boolean): number {
  if (asked.text === own.text) return COST.same;
  if (asked.spellings.some((spelling) => own.spellings.includes(spelling))) return COST.spelling;
  if (own.text.startsWith(asked.text)) return COST.start;
  if (asked.stems.some((one) => own.stems.includes(one))) return COST.stem;
  if (own.text.includes(asked.text)) return COST.inside;
  const slips = allowsSlip && asked.forms.some((one) => own.forms.some((other) => isSlip(one, other)));
  return slips ? COST.slip : COST.none;
}

/** Finds codes and names as people say them. Every word must be there, in any order. */
export function createNameSearch(items: readonly (readonly string[])[]): NameSearch {
  const ids = new Map<string, number>();
  const rows = items.map((texts) => {
    const split = texts.map(splitWords);
    for (const word of split.flat()) if (!ids.has(word)) ids.set(word, ids.size);
    return { words: split.flat().map((word) => ids.get(word) ?? 0), joined: split.map((words) => words.join("")) };
  });
  const vocabulary = [...ids.keys()].map(analyzeWord);

  function find(query: string, allowsSlip: boolean): number[] {
    const words = splitWords(query).slice(0, MAX_QUERY_WORDS);
    const whole = words.join("");
    // A code may be all signs, as the currency $ is.
    if (whole === "") return items.flatMap(([code], index) => (code === query.trim() ? index : []));
    const hasOwnWord = words.some((word) => !OPTIONAL_WORDS.has(word));
    const asked = words.map(analyzeWord).map((word) => ({
      costs: vocabulary.map((own) => wordCost(word, own, allowsSlip)),
      ifAbsent: hasOwnWord && OPTIONAL_WORDS.has(word.text) ? COST.inside : COST.none,
    }));
    return rows
      .flatMap(({ words: own, joined }, index) => {
        let cost = 0;
        for (const { costs, ifAbsent } of asked)
          cost += own.reduce((least, id) => Math.min(least, costs[id] ?? COST.none), ifAbsent);
        // Spaces and hyphens may differ too: P100 is P-100.
        if (joined.includes(whole)) cost = joined[0] === whole ? -2 : -1;
        else if (cost === COST.none && whole.length > 3 && joined.some((text) => text.includes(whole)))
          cost = COST.inside * words.length;
        return cost === COST.none ? [] : { index, cost, length: own.length };
      })
      .sort((a, b) => a.cost - b.cost || a.length - b.length)
      .map(({ index }) => index);
  }

  return (query) => {
    const switched = switchLayout(query);
    const attempts = [
      [query, false, undefined],
      [switched, false, "layout"],
      [query, true, "slip"],
      [switched, true, "slip"],
    ] as const;
    for (const [text, allowsSlip, guess] of attempts) {
      const indexes = find(text, allowsSlip);
      if (indexes.length === 0) continue;
      const isCode = (index: number): number => Number(items[index]?.[0] === query.trim());
      return { indexes: indexes.sort((a, b) => isCode(b) - isCode(a)), guess };
    }
    return { indexes: [] };
  };
}
