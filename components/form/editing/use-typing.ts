import { type RefObject, use, useEffect, useEffectEvent } from "react";
import { takesTyping } from "@/components/form/state/edit-commands";
import { useInSight } from "@/components/form/state/edits";
import { OnScreen } from "@/components/form/state/on-screen";
import type { FormController } from "@/components/form/state/use-form-controller";
import { isFlag } from "@/lib/core/catalog/flag";

export function toggleFlag({ editing }: FormController, field: NonNullable<FormController["field"]>): void {
  editing.type(field, editing.textOf(field) === "Y" ? "" : "Y");
}

/** Typing or pasting at the cursor starts an edit, and going to another level of the form saves it. */
export function useTyping(own: RefObject<HTMLElement | null>, controller: FormController): void {
  const onScreen = use(OnScreen);
  const { field, editing } = controller;
  const isAtCursor = (): boolean => {
    const focused = document.activeElement;
    const isOurs = own.current?.contains(focused) && focused?.matches("div[data-cursor]");
    return Boolean(isOurs) && takesTyping(controller);
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
    const clears = key === "Backspace" || key === "Delete";
    if (!field || event.defaultPrevented || isShortcut || (key.length > 1 && !clears) || !isAtCursor()) return;
    event.preventDefault();
    if (clears) editing.type(field, "");
    else if (isFlag(field) && key === " ") toggleFlag(controller, field);
    else if (isFlag(field) && /^Key[YN]$/.test(event.code)) editing.type(field, event.code === "KeyY" ? "Y" : "");
    else if (!isFlag(field)) editing.type(field, key === " " ? editing.textOf(field) : key, "open");
  });
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text").trim();
    if (!field || !text || isFlag(field) || !isAtCursor()) return;
    event.preventDefault();
    editing.type(field, text.replace(/\s/g, " "), "open");
  });
  const onArrival = useEffectEvent(({ target }: Event) => {
    const isElsewhereInForm =
      target instanceof Element && target.closest("[data-level]") && !own.current?.contains(target);
    if (editing.current && isElsewhereInForm) editing.leave();
  });
  useEffect(() => {
    if (!onScreen) return;
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", onKeyDown, { signal });
    document.addEventListener("paste", onPaste, { signal });
    document.addEventListener("pointerdown", onArrival, { signal, capture: true });
    document.addEventListener("focusin", onArrival, { signal });
    return () => listening.abort();
  }, [onScreen]);

  useInSight(onScreen && !controller.viewState.draft ? editing.current?.id : undefined);

  const { explain } = editing;
  useEffect(() => explain(undefined), [explain, field, controller.cursor.index]);
}
