interface KeyPress {
  key: string;
  code: string;
  ctrlKey?: boolean;
  shiftKey?: boolean;
}

export type Keystroke = KeyPress | { pasted: string };

const BUBBLING = { bubbles: true, cancelable: true };
const CARET_MOVES: Record<string, [direction: string, granularity: string]> = {
  ArrowLeft: ["left", "character"],
  ArrowRight: ["right", "character"],
  Home: ["backward", "lineboundary"],
  End: ["forward", "lineboundary"],
};
const EDITS: Record<string, string> = { Backspace: "delete", Delete: "forwardDelete", Enter: "insertLineBreak" };

function isTextBox(element: Element | null): boolean {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

function tabFrom(focused: Element | null, step: number): void {
  const level = focused?.closest("[data-level]");
  const fields = [...(level?.querySelectorAll<HTMLElement>("[role=textbox], input, textarea") ?? [])];
  const own = fields.filter((field) => field.closest("[data-level]") === level);
  if (focused instanceof HTMLElement && own.includes(focused)) own[own.indexOf(focused) + step]?.focus();
}

/** A browser does nothing of its own for an event that a script made. */
function actAsBrowser({ key, code, ctrlKey, shiftKey }: KeyPress): void {
  const focused = document.activeElement;
  const [move, edit] = [CARET_MOVES[key], EDITS[key]];
  if (key === "Tab") tabFrom(focused, shiftKey ? -1 : 1);
  else if (!isTextBox(focused)) return;
  else if (move) getSelection()?.modify(shiftKey ? "extend" : "move", ...move);
  else if (edit) document.execCommand(edit);
  else if (ctrlKey && code === "KeyA") document.execCommand("selectAll");
  else if (!ctrlKey && key.length === 1) document.execCommand("insertText", false, key);
}

/** Plays a key or a paste to whatever has the focus now. */
export function replayKeystroke(stroke: Keystroke): void {
  const target = document.activeElement ?? document.body;
  if ("key" in stroke) {
    if (target.dispatchEvent(new KeyboardEvent("keydown", { ...stroke, ...BUBBLING }))) actAsBrowser(stroke);
    document.activeElement?.dispatchEvent(new KeyboardEvent("keyup", { ...stroke, ...BUBBLING }));
    return;
  }
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", stroke.pasted);
  const isUntaken = target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, ...BUBBLING }));
  if (isUntaken && isTextBox(target)) document.execCommand("insertText", false, stroke.pasted);
}
