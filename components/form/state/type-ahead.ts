import { create } from "zustand";
import { type Keystroke, replayKeystroke } from "./replay-keystroke";

const CHECK_MS = 25;
const WORKING_MS = 30_000;
/** These need no row, and F11 and Esc are the ways out of a form that is slow to answer. */
const NEEDS_NO_ROW = /^(F(1|4|5|7|11)|Escape|Tab|Enter|Arrow(Left|Right))$/;
/** With Ctrl, any other key is the browser's. */
const OURS_WITH_CTRL = /^(Key[ADSZ]|(Numpad)?Enter|Delete|Backspace|Home|End|Arrow\w+|F\d+)$/;
const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|Dead)$/;

interface TypeAhead {
  /** Typed while the place that they are meant for was not there yet. */
  held: Keystroke[];
  /** Held keys whose place never came. They are shown, so that none is lost in silence. */
  dropped: Keystroke[];
}

export const useTypeAhead = create<TypeAhead>(() => ({ held: [], dropped: [] }));

const awaited = new Set<Promise<unknown>>();
let inputs = 0;
let isReplaying = false;
let lastInputInForm: number | undefined;

/** Rises with each key and click, so that it can be told whether a person has gone on working since. */
export function countInputs(): number {
  return inputs;
}

function noteInput({ target }: Event): void {
  inputs++;
  // Whoever decides an agent's proposal is watching the agent.
  const inForm = target instanceof Element && target.closest("[data-level]") && !target.closest("[data-proposal]");
  lastInputInForm = inForm ? performance.now() : undefined;
}

/** Whether the last key or click was in a form, and so lately that the next is likely to be meant for the same row. */
export function workedInFormLately(): boolean {
  return lastInputInForm !== undefined && performance.now() - lastInputInForm < WORKING_MS;
}

/** An element around the focus asks for a wait with `data-waiting`: "all" keys wait, or those that need "rows". */
function waitingFor(): string | undefined {
  return awaited.size > 0 ? "all" : document.activeElement?.closest<HTMLElement>("[data-waiting]")?.dataset.waiting;
}

function mustWait(stroke: Keystroke): boolean {
  const scope = waitingFor();
  if (scope !== "rows" || "pasted" in stroke) return scope !== undefined;
  return !NEEDS_NO_ROW.test(stroke.key) || (stroke.key === "Enter" && stroke.ctrlKey === true);
}

export function isHoldingKeys(): boolean {
  return awaited.size > 0 || useTypeAhead.getState().held.length > 0;
}

export function dropHeldKeys(): void {
  awaited.clear();
  const { held } = useTypeAhead.getState();
  if (held.length > 0) useTypeAhead.setState({ held: [], dropped: held });
}

/** Holds all keys until `work` is done. False if the person went elsewhere meanwhile. */
export async function holdKeysUntil(work: Promise<unknown>): Promise<boolean> {
  awaited.add(work);
  await Promise.allSettled([work]);
  return awaited.delete(work);
}

/** One key to a task, so that each finds the screen as the one before it left it. */
function replayNext(): void {
  const [next, ...rest] = useTypeAhead.getState().held;
  const waits = next && mustWait(next);
  isReplaying = next !== undefined;
  if (isReplaying) setTimeout(replayNext, waits ? CHECK_MS : 0);
  if (!next || waits) return;
  useTypeAhead.setState({ held: rest });
  replayKeystroke(next);
}

function holdIfEarly(event: Event, stroke: Keystroke): void {
  noteInput(event);
  if (!event.isTrusted || !(isHoldingKeys() || mustWait(stroke))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  useTypeAhead.setState(({ held }) => ({ held: [...held, stroke] }));
  if (!isReplaying) setTimeout(replayNext, CHECK_MS);
  isReplaying = true;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // React hears a key first. One that has moved the focus, as Enter in the search does, has been used.
  if (MODIFIER.test(key) || event.target !== document.activeElement) return;
  // Windows reports AltGr as Ctrl with Alt.
  if (event.getModifierState("AltGraph")) holdIfEarly(event, { key, code });
  else if (!altKey && (!(ctrlKey || metaKey) || OURS_WITH_CTRL.test(code)))
    holdIfEarly(event, { key, code, ctrlKey: ctrlKey || metaKey, shiftKey });
  else if (code === "KeyK") dropHeldKeys();
}

function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text");
  if (pasted) holdIfEarly(event, { pasted });
}

function onLeave(event: Event): void {
  noteInput(event);
  dropHeldKeys();
}

/**
 * Makes a run of keys do the same on a slow ERP as on a fast one: a key that comes before its row does is held, with all
 * that follow it, and played when the row is there. A click, Back or the search leads elsewhere, and so drops them.
 */
export function listenForTypeAhead(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  document.addEventListener("keydown", onKeyDown, options);
  document.addEventListener("paste", onPaste, options);
  document.addEventListener("pointerdown", onLeave, options);
  addEventListener("popstate", onLeave, options);
  return () => listening.abort();
}
