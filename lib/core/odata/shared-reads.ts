import { LRUCache } from "lru-cache";

/** One long read, which may take its pages from others like it. */
export interface SharedScan {
  /** When its question was first asked, by `performance.now()`. A cursor carries it on. */
  since: number;
  running: boolean;
  /** It goes on from a call that ran out of time. */
  resumed: boolean;
  /** Its answer says when it was read, so it takes no page from before its question. */
  isDated?: boolean;
}

interface Reader {
  signal: AbortSignal;
  urgent: boolean;
  scan: SharedScan;
}

interface Page {
  askedAt: number;
  readers: Set<SharedScan>;
  /** Nothing if the read failed. */
  text: Promise<string | undefined>;
}

/** The answers that scans got lately, so that scans which overlap in time send each request once. */
export interface SharedReads {
  read(request: string, reader: Reader, send: () => Promise<string>): Promise<string>;
  clear(): void;
}

const LIFE_MS = 120_000;
const MOST_CHARACTERS = 32_000_000;

/**
 * A page that was asked for after the question is as good as the scan's own. An agent also joins a scan that is still
 * under way, with the pages that it has. A question that comes after that scan has ended is read anew.
 */
function suits({ askedAt, readers }: Page, { urgent, scan }: Reader): boolean {
  const joins = !urgent && !scan.isDated && [...readers].some(({ running }) => running);
  return !readers.has(scan) && (askedAt >= scan.since || joins);
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve) => {
    const leave = (): void => resolve(undefined);
    signal.addEventListener("abort", leave);
    void work.then(resolve).finally(() => signal.removeEventListener("abort", leave));
  });
}

export function createSharedReads(): SharedReads {
  const pages = new LRUCache<string, Page>({ maxSize: MOST_CHARACTERS, ttl: LIFE_MS, ttlAutopurge: true });

  function lead(request: string, scan: SharedScan, sending: Promise<string>): void {
    const settle = (text?: string): string | undefined => {
      if (pages.peek(request) !== page) return text;
      if (text === undefined) pages.delete(request);
      // The cache takes a new size only with a new value.
      else pages.set(request, { ...page }, { size: request.length + text.length });
      return text;
    };
    const text = sending.then(settle, () => settle());
    const page: Page = { askedAt: performance.now(), readers: new Set([scan]), text };
    pages.set(request, page, { size: request.length });
  }

  return {
    async read(request, reader, send) {
      const { signal, scan } = reader;
      // When the scan that sent a request fails or is cancelled, the first of those that waited sends it again.
      for (let page = pages.get(request); page && !signal.aborted && suits(page, reader); page = pages.get(request)) {
        page.readers.add(scan);
        const text = await untilAborted(page.text, signal);
        if (text !== undefined) return text;
      }
      const sending = send();
      if (!signal.aborted) lead(request, scan, sending);
      return sending;
    },
    clear: () => pages.clear(),
  };
}
