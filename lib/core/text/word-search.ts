import MiniSearch, { type Query } from "minisearch";
import { fold } from "./fold";

const HEBREW_PREFIX = /^(?:[וש][הבלמכ]|מה|[והבלמכש])(?=[א-ת]{3})/;
const MAX_QUERY_WORDS = 12;

/** Quote marks belong to a Hebrew abbreviation, and people type it with or without them: מק"ט, מקט. */
function words(text: string): string[] {
  return (
    fold(text)
      .replace(/["']/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Without plural endings, and without the vowel letters in which Priority's old spellings differ: תאור, תיאור. */
function stem(word: string): string {
  if (!/[א-ת]/.test(word)) return word.replace(/(?<=\w{3})(ies|y|s)$/, "");
  return word.replace(/(?<=..)(יות|ות|ימ|ית|[האתי])$/, "").replace(/(?<=.)[וי]/g, "");
}

function readings(word: string): string[] {
  const bare = word.replace(HEBREW_PREFIX, "");
  return [...new Set([word, bare, `~${stem(word)}`, `~${stem(bare)}`])];
}

/** Whether a text says what the query says and no more, as "Vendors" does for "vendor". */
export function sameWords(query: string, text: string): boolean {
  const [asked, said] = [words(query), words(text).map(stem)];
  return asked.length === said.length && asked.every((word, at) => readings(word).includes(`~${said[at]}`));
}

export interface Hit {
  /** The text's position in the list that was indexed. */
  index: number;
  score: number;
}

/** Searches short texts in Hebrew and English. Texts with every word are found first; failing that, with any. */
export function wordSearch(texts: readonly string[]): (query: string, match: "AND" | "OR") => Hit[] {
  const index = new MiniSearch({ fields: ["text"], tokenize: words, processTerm: readings });
  index.addAll(texts.map((text, id) => ({ id, text })));

  return (query, match) => {
    const queries = words(query)
      .slice(0, MAX_QUERY_WORDS)
      .map((word): Query => ({ combineWith: "OR", queries: readings(word), prefix: (term) => term === word }));
    if (queries.length === 0) return [];
    const asItIs = { tokenize: (term: string) => [term], processTerm: (term: string) => term };
    return index.search({ combineWith: match, queries }, asItIs).map(({ id, score }) => ({ index: id, score }));
  };
}
