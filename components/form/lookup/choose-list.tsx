import { ExternalLink } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useRetry } from "@/components/api/status";
import { closeChooser, textIn } from "@/components/form/state/choosing";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { MenuNote } from "@/components/ui/menu";
import menu from "@/components/ui/menu.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Field } from "@/lib/core/catalog/form";
import type { Lookup } from "@/lib/core/catalog/lookups";
import { getDirection } from "@/lib/core/display/value";
import styles from "./chooser.module.css";
import { useChoices } from "./use-choices";
import { zoomIn } from "./zoom";

interface Props {
  controller: FormController;
  field: Field;
  lookup: Lookup;
  onChoose: (code: string) => void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8 };

function scrollIntoSight(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

/**
 * The list opens on the field's present value, so that Enter alone changes nothing. The narrowed list starts from what
 * was just typed in the field, and leaves out inactive rows.
 */
export function ChooseList({ controller, field, lookup, onChoose }: Props): ReactNode {
  const t = useTranslations("lookup");
  const language = useLocale();
  const listId = useId();
  const retryWith = useRetry();
  const { viewState, editing, cursor, update } = controller;
  const whole = viewState.choosing === "whole";
  const present = textIn(controller, field);
  const isTyped = viewState.draft !== undefined || editing.current?.typed[field.name] !== undefined;
  const [text, setText] = useState(isTyped && !whole ? present.replaceAll("*", "") : "");
  const { choices: found, hasMore, days, isGuess, error, retry } = useChoices(lookup, text, whole);

  // The stored value may be inactive, or lie past the rows that were read.
  const lacksPresent = !text && !isTyped && present && !found?.some(({ code }) => code === present);
  const presentName = String((lookup.fills && cursor.row?.[lookup.fills]) ?? "");
  const choices = found && lacksPresent ? [{ code: present, name: presentName }, ...found] : found;

  // Arrows and Enter may come before Priority's answer does.
  const [steps, setSteps] = useState(0);
  const [isEntered, setEntered] = useState(false);
  // Enter alone does not take a guess.
  const firstMatch = isGuess ? -1 : 0;
  const start = text.trim() ? firstMatch : (choices?.findIndex(({ code }) => code === present) ?? -1);
  const clamp = (index: number): number => Math.min(Math.max(index, Math.min(start, 0)), (choices?.length ?? 0) - 1);
  const active = clamp(start + steps);
  const isUntouched = !text.trim() && steps === 0;
  // Where the list cannot be read, it takes the code as typed.
  const chosen = error ? text.trim() || undefined : choices?.[active]?.code;
  useEffect(() => {
    if (!isEntered) return;
    if (isUntouched) closeChooser(controller);
    else if (chosen !== undefined) onChoose(chosen);
    else if (choices || error) setEntered(false);
  });

  const search = (wanted: string): void => {
    setText(wanted);
    setSteps(0);
  };
  const searchAll = (): void => {
    search("");
    update((now) => ({ ...now, choosing: "whole" }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, key, ctrlKey, target } = event;
    const step = STEPS[key];
    if (key === "Enter" && target instanceof HTMLInputElement) setEntered(true);
    else if (step) setSteps(choices ? clamp(active + step) - start : steps + step);
    else if (code === "F6" && ctrlKey) searchAll();
    else if (code === "F6") zoomIn(controller, field, lookup);
    else return;
    event.preventDefault();
  };
  const title = lookup.title[language];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the box and buttons inside it
    <div className={styles.list} data-waiting={isEntered ? "all" : undefined} onKeyDown={onKeyDown}>
      <div className={menu.search}>
        <input
          role="combobox"
          aria-label={t("search", { title })}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={active < 0 ? undefined : `${listId}-${active}`}
          // biome-ignore lint/a11y/noAutofocus: the list was opened in order to type in it
          autoFocus
          autoComplete="off"
          spellCheck={false}
          placeholder={t("search", { title })}
          value={text}
          onChange={({ target }) => search(target.value)}
        />
      </div>
      <div id={listId} role="listbox" aria-label={title} tabIndex={-1} className={`${menu.menu} ${styles.choices}`}>
        {choices?.map(({ code, name }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the box keeps the focus
          <div
            key={code}
            id={`${listId}-${index}`}
            ref={index === active ? scrollIntoSight : undefined}
            role="option"
            aria-selected={index === active}
            data-focused={index === active || undefined}
            className={`${menu.item} ${styles.choice}`}
            onClick={() => onChoose(code)}
          >
            <span className={styles.code}>
              <span dir={getDirection(code)}>{code}</span>
            </span>
            <span className={menu.label} dir={getDirection(name)}>
              {name}
            </span>
          </div>
        ))}
      </div>
      {choices?.length === 0 && <MenuNote text={t(hasMore ? "noneRead" : "none")} />}
      {isGuess && <MenuNote text={t("close")} />}
      {!choices && !error && <Loading />}
      {error && <ProblemNotice layout="bar" problem={error} onRetry={() => retryWith(retry)} />}
      {choices && days && <p className={styles.more}>{t("recent", { days })}</p>}
      {hasMore && !days && choices?.length !== 0 && <p className={styles.more}>{t("more")}</p>}
      <div className={menu.footer}>
        <Button variant="quiet" onPress={() => zoomIn(controller, field, lookup)}>
          <ExternalLink />
          {t("open", { title })} <kbd className={styles.key}>F6</kbd>
        </Button>
        {!whole && (
          <Button variant="quiet" onPress={searchAll}>
            {t("all")} <kbd className={styles.key}>Ctrl+F6</kbd>
          </Button>
        )}
      </div>
    </div>
  );
}
