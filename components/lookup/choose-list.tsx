import { ExternalLink } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { useRetry } from "@/components/api/status";
import type { Pane } from "@/components/form/use-pane";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { MenuNote } from "@/components/ui/menu";
import menu from "@/components/ui/menu.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Field } from "@/lib/catalog/form";
import type { Lookup } from "@/lib/catalog/lookups";
import { directionOf } from "@/lib/display/value";
import styles from "./chooser.module.css";
import { useChoices } from "./use-choices";
import { zoomIn } from "./zoom";

interface Props {
  pane: Pane;
  field: Field;
  lookup: Lookup;
  onChoose: (code: string) => void;
}

/** The narrowed list starts from what was just typed in the field, and leaves out inactive rows. */
export function ChooseList({ pane, field, lookup, onChoose }: Props): ReactNode {
  const t = useTranslations("lookup");
  const language = useLocale();
  const retryWith = useRetry();
  const { level, editing, update } = pane;
  const whole = level.choosing === "whole";
  const typed = (level.draft ?? editing.current?.typed)?.[field.name] ?? "";
  const [text, setText] = useState(whole ? "" : typed.replace(/^=|\*/g, ""));
  const { choices, hasMore, error, retry } = useChoices(lookup, text, whole);

  // Enter may come before Priority's answer does. Where the list cannot be read, it takes the code as typed.
  const [enteredOn, setEnteredOn] = useState<string>();
  const first = error ? text.trim() || undefined : choices?.[0]?.code;
  const best = enteredOn === text ? first : undefined;
  useEffect(() => {
    if (best !== undefined) onChoose(best);
  });

  const searchAll = (): void => {
    setText("");
    update((now) => ({ ...now, choosing: "whole" }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, key, ctrlKey, target } = event;
    const isInBox = target instanceof HTMLInputElement && !target.getAttribute("aria-activedescendant");
    if (key === "Enter" && isInBox) setEnteredOn(text);
    if (code !== "F6") return;
    event.preventDefault();
    if (ctrlKey) searchAll();
    else zoomIn(pane, field, lookup);
  };
  const title = lookup.title[language];
  const empty = (): ReactNode =>
    !error && (choices ? <MenuNote text={t(hasMore ? "noneRead" : "none")} /> : <Loading />);
  return (
    <div className={styles.list} onKeyDownCapture={onKeyDown}>
      <Autocomplete inputValue={text} onInputChange={setText}>
        <TextField aria-label={t("search", { title })} autoFocus className={menu.search}>
          <Input role="combobox" aria-expanded placeholder={t("search", { title })} />
        </TextField>
        <ListBox
          aria-label={title}
          className={`${menu.menu} ${styles.choices}`}
          items={choices ?? []}
          onAction={(code) => onChoose(String(code))}
          renderEmptyState={empty}
        >
          {({ code, name }) => (
            <ListBoxItem id={code} textValue={`${code} ${name}`} className={menu.item}>
              <span className={styles.code}>
                <span dir={directionOf(code)}>{code}</span>
              </span>
              <span className={menu.label} dir={directionOf(name)}>
                {name}
              </span>
            </ListBoxItem>
          )}
        </ListBox>
      </Autocomplete>
      {error && <ProblemNotice layout="bar" problem={error} onRetry={() => retryWith(retry)} />}
      {hasMore && choices?.length !== 0 && <p className={styles.more}>{t("more")}</p>}
      <div className={menu.footer}>
        <Button variant="quiet" onPress={() => zoomIn(pane, field, lookup)}>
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
