import type { Database } from "./database";

/** One small value that outlives a restart. */
export interface StoredValue<T> {
  get(): T | undefined;
  set(value: T | undefined): void;
}

export function keyValueStore<T>(database: Database, name: string): StoredValue<T> {
  return {
    get() {
      const row = database.get<{ value: string }>("SELECT value FROM notes WHERE name = ?", name);
      return row && JSON.parse(row.value);
    },
    set(value) {
      if (value === undefined) database.run("DELETE FROM notes WHERE name = ?", name);
      else database.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, JSON.stringify(value));
    },
  };
}
