import { useEffect, useState } from "react";
import { clientStorage } from "./client-state";

export interface Draft<Value> {
  value: Value;
  isChanged: boolean;
  change(update: (value: Value) => Value): void;
  /** Forgets what was typed, once it is saved or not wanted. */
  clear(): void;
}

/** What is being typed over `saved`. The browser keeps it, so leaving the page or closing the window loses nothing. */
export function useDraft<Value>(name: string, saved: Value): Draft<Value> {
  const key = `draft ${name}`;
  const [typed, setTyped] = useState<Value | null>(() =>
    JSON.parse(clientStorage(localStorage).getItem(key) ?? "null"),
  );
  useEffect(() => {
    if (typed) clientStorage(localStorage).setItem(key, JSON.stringify(typed));
  }, [key, typed]);
  return {
    value: typed ?? saved,
    isChanged: typed !== null,
    change: (update) => setTyped((before) => update(before ?? saved)),
    clear() {
      clientStorage(localStorage).removeItem(key);
      setTyped(null);
    },
  };
}
