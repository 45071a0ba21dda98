import { useEffect, useRef, useState } from "react";
import { clientStorage } from "./client-state";

export interface Draft<Value> {
  value: Value;
  isChanged: boolean;
  change(update: (value: Value) => Value): void;
  /** Forgets what was typed: it is not wanted, or it is now `saved`. */
  clear(saved?: Value): void;
}

/** What is being typed over what was `opened`. The browser keeps it, so leaving the page or closing the window loses nothing. */
export function useDraft<Value>(name: string, opened: Value): Draft<Value> {
  const [saved, setSaved] = useState(opened);
  const latest = useRef(opened);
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
    change: (update) => setTyped((before) => update(before ?? latest.current)),
    clear(next = saved) {
      latest.current = next;
      setSaved(next);
      clientStorage(localStorage).removeItem(key);
      setTyped(null);
    },
  };
}
