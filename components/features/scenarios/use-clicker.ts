import { useEffect, useEffectEvent } from "react";

// A clicker sends the same keys whichever way the page reads.
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const HAS_OWN_KEYS =
  "input:not([type=checkbox]), textarea, [contenteditable], [role=dialog], [role=menu], [role=listbox]";

/** Takes a clicker's keys before the grid or the page can move by them. */
export function useClicker(onPress: (direction: "forward" | "back") => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey || shiftKey || ![...FORWARD, ...BACK].includes(key)) return;
    if (target instanceof Element && target.closest(HAS_OWN_KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) onPress(FORWARD.includes(key) ? "forward" : "back");
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, []);
}
