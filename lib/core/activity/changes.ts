import { setMaxListeners } from "node:events";

/** Tells open screens that something they show is out of date. A topic is the first part of a screen's query key. */
export interface Changes {
  announce(...topics: string[]): void;
  /** Returns the way to stop listening. */
  listen(listener: (topic: string) => void): () => void;
  /** Aborts when the client closes. */
  closed: AbortSignal;
  close(): void;
}

// A scan can change the same thing hundreds of times a second.
const GATHER_MS = 30;

export function createChanges(): Changes {
  const listeners = new Set<(topic: string) => void>();
  const due = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  function flush(): void {
    const topics = [...due];
    due.clear();
    for (const topic of topics) for (const listener of listeners) listener(topic);
  }
  return {
    announce(...topics) {
      if (listeners.size === 0) return;
      if (due.size === 0) timer = setTimeout(flush, GATHER_MS).unref();
      for (const topic of topics) due.add(topic);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    closed: closing.signal,
    close() {
      closing.abort();
      clearTimeout(timer);
      listeners.clear();
    },
  };
}
