import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { useForms } from "@/components/api/forms";
import { openForm } from "@/components/form/state/workspace";
import { ItemContent, MenuNote } from "@/components/ui/menu";
import menu from "@/components/ui/menu.module.css";
import { ClosedMark } from "./form-link";
import styles from "./top-bar.module.css";

const MOST_RESULTS = 30;

export function FormSearch(): ReactNode {
  const t = useTranslations("shell");
  const language = useLocale();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [entered, setEntered] = useState(false);
  const found = useForms(text.trim());
  const results = found.data?.slice(0, MOST_RESULTS) ?? [];
  const answered = !found.isPlaceholderData && !found.isPending;

  const open = (form: string): void => {
    setText("");
    // The list keeps the rest of the page inert until it closes, and the form is about to take the focus.
    input.current?.blur();
    openForm(form);
  };
  // Enter opens the best match, even when it was pressed before the matches arrived.
  useEffect(() => {
    if (!entered || !answered) return;
    setEntered(false);
    if (results[0]) open(results[0].form);
  });
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void => {
    if (key === "Enter" && text.trim() && !currentTarget.getAttribute("aria-activedescendant")) setEntered(true);
  };

  useEffect(() => {
    const focusSearch = (event: globalThis.KeyboardEvent): void => {
      if (event.code !== "KeyK" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      input.current?.select();
    };
    document.addEventListener("keydown", focusSearch);
    return () => document.removeEventListener("keydown", focusSearch);
  }, []);

  return (
    <ComboBox
      className={styles.search}
      aria-label={t("search")}
      allowsCustomValue
      allowsEmptyCollection
      items={results}
      inputValue={text}
      onInputChange={setText}
      value={null}
      onChange={(form) => form !== null && open(String(form))}
    >
      <Search />
      <Input ref={input} placeholder={t("searchPlaceholder")} onKeyDownCapture={onKeyDown} />
      <Popover className={`${menu.popover} ${styles.results}`} offset={4}>
        <ListBox
          className={menu.menu}
          // The list can open under a resting pointer, and Enter must still take the best match.
          shouldFocusOnHover={false}
          renderEmptyState={() => <MenuNote text={t(answered ? "nothingFound" : "loading")} />}
        >
          {results.map((summary) => (
            <ListBoxItem key={summary.form} id={summary.form} textValue={summary.title[language]} className={menu.item}>
              <ItemContent
                label={summary.title[language]}
                detail={summary.form}
                note={<ClosedMark summary={summary} />}
              />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
