import { LRUCache } from "lru-cache";
import type { Row } from "@/lib/core/catalog/address";
import type { NameSearch } from "@/lib/core/text/name-search";
import { type Cursors, createCursorStore } from "./cursors";
import type { Page } from "./query";

/** The codes and names of a form, as far as they have been read. */
export interface SearchList {
  /** By `performance.now()`. */
  startedAt: number;
  rows: Row[];
  /** What the last page said of the rest. */
  end?: Omit<Page, "rows">;
  search?: NameSearch;
}

export interface SearchLists {
  /** A list may be continued by another caller than the one that began it. */
  cursors: Cursors;
  get(id: string): SearchList | undefined;
  start(id: string): SearchList;
}

export interface SearchListStore {
  /** Callers share lists only if they may see the same rows. */
  forViewer(viewer: string): SearchLists;
  clear(): void;
}

const LIFE_MS = 180_000;
const MAX_LISTS = 12;

export function createSearchListStore(): SearchListStore {
  const lists = new LRUCache<string, SearchList>({ max: MAX_LISTS, ttl: LIFE_MS, ttlAutopurge: true });
  const getCursors = createCursorStore();
  return {
    forViewer: (viewer) => ({
      cursors: getCursors(viewer),
      get: (id) => lists.get(`${viewer} ${id}`),
      start(id) {
        const list = { startedAt: performance.now(), rows: [] };
        lists.set(`${viewer} ${id}`, list);
        return list;
      },
    }),
    clear: () => lists.clear(),
  };
}
