import { ChevronDown, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Button, ComboBox, Input, ListBox, ListBoxItem, Popover } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import fields from "@/components/features/clients/fields.module.css";
import { IconButton } from "@/components/ui/button";
import { ItemContent, MenuNote } from "@/components/ui/menu";
import menu from "@/components/ui/menu.module.css";
import { fold } from "@/lib/core/text/fold";
import type { NamedChoice } from "@/lib/features/client-settings/settings";
import styles from "./client-settings.module.css";

const MOST_SHOWN = 60;

function findMatches(choices: NamedChoice[], typed: string): NamedChoice[] {
  const query = fold(typed.trim());
  const texts = ({ name, label }: NamedChoice): string[] => [name, label.he, label.en].map(fold);
  const found = choices.filter((choice) => query.split(" ").every((word) => texts(choice).join(" ").includes(word)));
  const isExact = (choice: NamedChoice): number => Number(texts(choice).includes(query));
  return found.sort((a, b) => isExact(b) - isExact(a)).slice(0, MOST_SHOWN);
}

function Search({
  labelId,
  choices,
  onPick,
}: {
  labelId: string;
  choices: NamedChoice[];
  onPick(name: string): void;
}): ReactNode {
  const t = useTranslations("clientSettings");
  const language = useLocale();
  const [text, setText] = useState("");
  const matches = findMatches(choices, text);
  // A box that never has a value would keep its list open, so each pick gets a new box.
  const [picks, setPicks] = useState(0);
  function pick(name: string): void {
    setText("");
    setPicks(picks + 1);
    onPick(name);
  }
  function pickBestOnEnter({ key, currentTarget }: KeyboardEvent): void {
    const isChoosing = currentTarget.getAttribute("aria-activedescendant");
    if (key === "Enter" && text.trim() && !isChoosing && matches[0]) pick(matches[0].name);
  }
  return (
    <ComboBox
      aria-labelledby={labelId}
      key={picks}
      className={styles.search}
      autoFocus={picks > 0}
      allowsCustomValue
      allowsEmptyCollection
      items={matches}
      inputValue={text}
      onInputChange={setText}
      value={null}
      onChange={(name) => name !== null && pick(String(name))}
    >
      <Input placeholder={t("search")} onKeyDownCapture={pickBestOnEnter} />
      <Button>
        <ChevronDown />
      </Button>
      <Popover className={`${menu.popover} ${menu.wide}`} placement="bottom start" offset={2} maxHeight={320}>
        <ListBox className={menu.menu} renderEmptyState={() => <MenuNote text={t("nothingFound")} />}>
          {matches.map(({ name, label }) => (
            <ListBoxItem key={name} id={name} textValue={label[language]} className={menu.item}>
              <ItemContent label={label[language]} detail={name} />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}

export function useChoiceLabel(choices: NamedChoice[]): (name: string) => string {
  const language = useLocale();
  return (name) => choices.find((choice) => choice.name === name)?.label[language] ?? name;
}

export function Chip({ name, text, onRemove }: { name: string; text: string; onRemove(): void }): ReactNode {
  const t = useTranslations("clientSettings");
  return (
    <li title={name}>
      <bdi>{text}</bdi>
      <IconButton icon={X} label={t("remove", { name: text })} onPress={onRemove} />
    </li>
  );
}

interface ManyProps {
  label: string;
  /** What it means that none is chosen. */
  ifNone?: string;
  choices: NamedChoice[];
  value: string[] | undefined;
  most?: number;
  onChange(names: string[]): void;
}

/** Forms or fields, found by their titles and kept by their names. */
export function PickMany({
  label,
  ifNone,
  choices,
  value = [],
  most = Number.POSITIVE_INFINITY,
  onChange,
}: ManyProps): ReactNode {
  const labelId = useId();
  const labelOf = useChoiceLabel(choices);
  return (
    <div className={fields.field}>
      <span id={labelId}>{label}</span>
      {value.length > 0 && (
        <ul className={styles.chips} aria-labelledby={labelId}>
          {value.map((name) => (
            <Chip
              key={name}
              name={name}
              text={labelOf(name)}
              onRemove={() => onChange(value.filter((other) => other !== name))}
            />
          ))}
        </ul>
      )}
      {value.length < most && (
        <Search
          labelId={labelId}
          choices={choices.filter(({ name }) => !value.includes(name))}
          onPick={(name) => onChange([...value, name])}
        />
      )}
      {value.length === 0 && ifNone && <small>{ifNone}</small>}
    </div>
  );
}

interface OneProps extends Pick<ManyProps, "label" | "choices"> {
  /** Empty while none is chosen. */
  value?: string;
  onChange(name: string): void;
}

export function PickOne({ value, onChange, ...props }: OneProps): ReactNode {
  return <PickMany {...props} most={1} value={value ? [value] : []} onChange={([name = ""]) => onChange(name)} />;
}
