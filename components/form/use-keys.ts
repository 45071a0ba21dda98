import { type RefObject, use, useEffect, useEffectEvent } from "react";
import type { Commands } from "./state/command";
import { OnScreen } from "./state/on-screen";

/** By `code`, the physical key, so that shortcuts are the same on a Hebrew layout. */
function getChord({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string {
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  return [...modifiers.filter(Boolean), code === "NumpadEnter" ? "Enter" : code].join("+");
}

/**
 * Function keys act on the level that has the focus, or else on the top one. Other keys act only from the cursor,
 * since buttons and text boxes have their own uses for them.
 */
export function useKeys(section: RefObject<HTMLElement | null>, commands: Commands, isTop: boolean): void {
  const onScreen = use(OnScreen);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    const level = target.closest("[data-level]");
    if (level ? level !== section.current : !isTop) return;
    const isFunctionKey = /^F\d/.test(event.code);
    const atCursor = target === document.body || target.matches("[data-cursor]");
    if (!isFunctionKey && !atCursor && !(level && event.code === "Escape")) return;

    const chord = getChord(event);
    const bound = Object.values(commands).filter((command) => command.keys?.includes(chord));
    // Even where it does nothing, F5 must not reload the page.
    if (isFunctionKey && bound.length > 0) event.preventDefault();
    const run = bound.find((command) => command.run)?.run;
    if (!run || target.closest("[role=dialog], [role=menu]") || (!level && event.code === "Tab")) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    if (!onScreen) return;
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [onScreen]);
}
