import MiniSearch, { type Query } from "minisearch";
import { splitWords, stem, withoutPrefix } from "./words";

const MAX_QUERY_WORDS = 12;

function readings(word: string): string[] {
  const bare = withoutPrefix(word);
  return [...new Set([word, bare, `~${stem(word)}`, `~${stem(bare)}`])];
}

/** Whether a text says what the query says and no more, as "Vendors" does for "vendor". */
export function sameWords(query: string, text: string): boolean {
  const [asked, said] = [splitWords(query), splitWords(text).map(stem)];
  return asked.length === said.length && asked.every((word, at) => readings(word).includes(`~${said[at]}`));
}

export interface Hit {
  /** The text's position in the list that was indexed. */
  index: number;
  score: number;
}

/** Searches short texts in Hebrew and English. Texts with every word are found first; failing that, with any. */
export function wordSearch(texts: readonly string[]): (query: string, match: "AND" | "OR") => Hit[] {
  const index = new MiniSearch({ fields: ["text"], tokenize: splitWords, processTerm: readings });
  index.addAll(texts.map((text, id) => ({ id, text })));

  return (query, match) => {
    const queries = splitWords(query)
      .slice(0, MAX_QUERY_WORDS)
      .map((word): Query => ({ combineWith: "OR", queries: readings(word), prefix: (term) => term === word }));
    if (queries.length === 0) return [];
    const asItIs = { tokenize: (term: string) => [term], processTerm: (term: string) => term };
    return index.search({ combineWith: match, queries }, asItIs).map(({ id, score }) => ({ index: id, score }));
  };
}
