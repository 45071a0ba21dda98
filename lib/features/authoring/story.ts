import { quote } from "@/lib/features/scenarios/text-parts";
import { listMentions } from "./mentions";
import { listResultValues, type ResultValue } from "./result-values";

/** What has been asked, read and quoted so far, against which the next step's figures are tied. */
export interface Story {
  /** The values of the latest results, the newest first. */
  results: ResultValue[][];
  /** As they were typed. */
  questions: string[];
  /** The values that a question names by a reference. */
  named: ResultValue[];
  /** The values that a reply has quoted or a call has used, the newest first. */
  used: ResultValue[];
  /** The days that arguments were given in, as references to `today`. */
  days: ResultValue[];
}

/** Words speak of what was read lately, and every further result is a further chance of a coincidence. */
const MOST_RESULTS = 20;

export function createStory(): Story {
  return { results: [], questions: [], named: [], used: [], days: [] };
}

export function addResult(story: Story, name: string, result: object): void {
  const others = story.results.filter(([first]) => !first?.path.startsWith(`${name}.`));
  story.results = [listResultValues(name, result), ...others].slice(0, MOST_RESULTS);
}

/** By the path of a row, the way to find that row by a name. */
export type NamedRows = Map<string, string>;

/** A row that a question names is the same row on another day, wherever it then stands in its list. */
export function findNamedRows({ results, questions, named }: Story): NamedRows {
  const values = results.flat().filter(({ item }) => item && item.size > 1);
  const asked = listMentions(questions.join("\n"), values).filter(
    ({ isNumber, isDistinct }) => !isNumber || isDistinct,
  );
  const rows: NamedRows = new Map();
  for (const { candidates } of asked) {
    for (const { source } of candidates) {
      const { item, row, value } = source;
      const isShared = candidates.some(({ source: other }) => other.item?.list === item?.list && other.row !== row);
      const key = item?.keys.join(".") ?? "";
      const naming = named.find((one) => one.value === value);
      if (!item || isShared || typeof value !== "string" || !/^[\w.]+$/.test(key) || naming?.row === row) continue;
      rows.set(row, `${item.list} | find: "${key}", ${naming?.path ?? quote(value)}`);
    }
  }
  return rows;
}

export function formatPath({ path, row, item }: ResultValue, namedRows: NamedRows): string {
  const finding = namedRows.get(row);
  return finding && item ? `${finding} | get: ${item.keys.map(quote).join(", ")}` : path;
}
