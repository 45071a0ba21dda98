import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { useLocale } from "use-intl";
import type { FormController } from "@/components/form/state/use-form-controller";
import type { Field } from "@/lib/core/catalog/form";
import { isNumeric } from "@/lib/core/catalog/values";
import { getDirection } from "@/lib/core/display/value";
import styles from "./cell.module.css";

const FORM_KEYS = /^(Tab|Enter|NumpadEnter|Escape|Arrow(Up|Down)|Page(Up|Down)|F\d+)$/;
const FORM_KEYS_WITH_CTRL = /^(Key[KSZ]|Delete)$/;

const findHost = (input: Element | null): HTMLElement | null | undefined =>
  input?.closest<HTMLElement>("[data-cursor]");

/** A key that is not for text ends the typing, and then acts as it does at the cursor. */
function passOn(event: KeyboardEvent): void {
  const { code, ctrlKey, metaKey, nativeEvent } = event;
  event.stopPropagation();
  nativeEvent.stopImmediatePropagation();
  const isForForm = FORM_KEYS.test(code) || ((ctrlKey || metaKey) && FORM_KEYS_WITH_CTRL.test(code));
  const host = findHost(event.currentTarget);
  if (!isForForm || nativeEvent.isComposing || !host) return;
  host.focus({ preventScroll: true });
  if (!host.dispatchEvent(new window.KeyboardEvent("keydown", nativeEvent))) event.preventDefault();
}

/** The text box that lies over the cursor's cell for as long as it has the focus. It widens to hold its text. */
export function FieldEditor({
  controller: { editing },
  field,
}: {
  controller: FormController;
  field: Field;
}): ReactNode {
  const language = useLocale();
  const input = useRef<HTMLInputElement>(null);
  const text = editing.textOf(field);
  useLayoutEffect(() => {
    const element = input.current;
    element?.focus();
    element?.setSelectionRange(element.value.length, element.value.length);
    return () => {
      if (element === document.activeElement) findHost(element)?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <input
      ref={input}
      className={styles.editor}
      aria-label={field.label[language]}
      aria-required={field.mandatory}
      data-numeric={isNumeric(field) || undefined}
      autoComplete="off"
      spellCheck={false}
      dir={getDirection(text)}
      value={text}
      onChange={({ target }) => editing.type(field, target.value, "open")}
      onKeyDown={passOn}
      // When the whole window loses the focus, the box keeps it.
      onBlur={({ target }) => target !== document.activeElement && editing.closeEditor()}
    />
  );
}
