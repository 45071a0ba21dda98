import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import type { Form } from "@/lib/core/catalog/form";
import { locate, toFormPath } from "@/lib/core/catalog/locate";
import { createNameSearch, type NameMatches } from "@/lib/core/text/name-search";
import { fieldNames, readPage } from "./page";
import type { IncompleteReason, RowsQuery } from "./query";
import { mustPause, type QueryContext } from "./query-context";
import { LARGEST_PAGE } from "./scan";
import { createSearchListStore, type SearchList } from "./search-lists";
import { findWithheld } from "./withheld";

export interface SearchQuery extends Pick<RowsQuery, "form" | "parents" | "where" | "limit"> {
  query: string;
  /** Those to search, the code first. By default `searchedFields`. */
  fields?: string[];
}

export interface SearchResult extends Pick<NameMatches, "guess"> {
  formPath: ResolvedFormPath;
  fields: string[];
  /** Those that could not be searched. */
  withheld: string[];
  /** The best first. */
  rows: Row[];
  /** True only when every row was searched, and every match is here. */
  complete: boolean;
  matches: number;
  /** Why some rows were not searched. */
  shortfall?: IncompleteReason | "too_many";
  /** Since the oldest of the rows was read. */
  ageMs: number;
}

export const MOST_SEARCHED = 100_000;
/** "There is none" leads to a duplicate being made, so it is not said of an older list. */
export const FRESH_MS = 20_000;

/** The columns by which people know a row: its code, its name in both languages, and its bar code. */
export function searchedFields({ name: form, key, fields }: Form): string[] {
  const texts = fields.filter(({ type, maxLength }) => type === "text" && maxLength !== 1).map(({ name }) => name);
  const others = texts.filter((name) => !key.includes(name));
  const name =
    texts.find((text) => text === nameColumn(form)) ??
    others.find((text) => /DESC?$/.test(text)) ??
    others.find((text) => text.endsWith("NAME"));
  const wanted = [...key, name, `E${name}`, "PARTNAME", "BARCODE"];
  const known = [...new Set(wanted.flatMap((one) => texts.filter((text) => text === one)))];
  const numbers = fields.filter((field) => key.includes(field.name) && field.type === "integer");
  return known.length > 0 ? known : [...numbers.map((field) => field.name), ...others.slice(0, 2)];
}

const isUnfinished = ({ end }: SearchList): boolean => !end || end.next_cursor !== undefined;

/** Each page is kept as it comes, so a search that is cancelled or out of time is continued by the next. */
async function readOn(context: QueryContext, query: Omit<RowsQuery, "limit">, list: SearchList): Promise<void> {
  while (isUnfinished(list) && list.rows.length < MOST_SEARCHED) {
    const before = list.end;
    try {
      const { rows, ...end } = await readPage(context, { ...query, cursor: before?.next_cursor, limit: LARGEST_PAGE });
      // Another search may have read this page meanwhile.
      if (list.end === before) Object.assign(list, { rows: [...list.rows, ...rows], end, search: undefined });
      if (end.shortfall === "out_of_time") return;
    } catch (error) {
      if (list.rows.length === 0 || !mustPause(error, context)) throw error;
      return;
    }
  }
}

/** Priority cannot search loosely, so a form's codes and names are read, kept for a few minutes, and searched here. */
export async function searchRows(context: QueryContext, asked: SearchQuery): Promise<SearchResult> {
  const { searchLists: lists = createSearchListStore().forViewer("") } = context;
  const formPath = locate(context.catalog, asked);
  const searched = asked.fields ?? searchedFields(formPath.form);
  const query = {
    ...toFormPath(formPath),
    where: asked.where,
    fields: fieldNames(formPath.form, searched),
    omitWithheld: true,
  };
  const id = JSON.stringify([query, searched]);

  async function searchIn(list: SearchList): Promise<SearchResult> {
    await readOn({ ...context, cursors: lists.cursors }, query, list);
    list.search ??= createNameSearch(list.rows.map((row) => searched.map((name) => String(row[name] ?? ""))));
    const { indexes, guess } = list.search(asked.query);
    const unread = list.rows.length < MOST_SEARCHED ? "out_of_time" : "too_many";
    const shortfall = isUnfinished(list) ? unread : list.end?.shortfall;
    const withheld = findWithheld(list.rows, query.fields);
    return {
      formPath,
      fields: query.fields.filter((name) => !withheld.includes(name)),
      withheld,
      rows: indexes.slice(0, asked.limit).flatMap((index) => list.rows.slice(index, index + 1)),
      complete: !shortfall && indexes.length <= asked.limit,
      matches: indexes.length,
      guess,
      shortfall,
      ageMs: performance.now() - list.startedAt,
    };
  }

  const kept = lists.get(id);
  const isOld = kept && !isUnfinished(kept) && performance.now() - kept.startedAt > FRESH_MS;
  const found = await searchIn(kept ?? lists.start(id));
  return isOld && found.matches === 0 ? searchIn(lists.start(id)) : found;
}
