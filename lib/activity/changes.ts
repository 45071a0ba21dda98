/** Tells open screens that something they show is out of date. A topic is the first part of a screen's query key. */
export interface Changes {
  announce(...topics: string[]): void;
  /** Returns the way to stop listening. */
  listen(listener: (topic: string) => void): () => void;
}

// A scan can change the same thing hundreds of times a second.
const GATHER_MS = 30;

export function createChanges(): Changes {
  const listeners = new Set<(topic: string) => void>();
  const due = new Set<string>();
  function flush(): void {
    const topics = [...due];
    due.clear();
    for (const topic of topics) for (const listener of listeners) listener(topic);
  }
  return {
    announce(...topics) {
      if (due.size === 0) setTimeout(flush, GATHER_MS).unref();
      for (const topic of topics) due.add(topic);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
