import { type KeyboardEvent, type ReactNode, useState } from "react";
import { ComboBox, Input, Label, ListBox, ListBoxItem, Popover } from "react-aria-components";
import { useTranslations } from "use-intl";
import { useChoices } from "@/components/form/lookup/use-choices";
import { Loading } from "@/components/ui/loading";
import { ItemContent, MenuNote } from "@/components/ui/menu";
import menu from "@/components/ui/menu.module.css";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Param } from "@/lib/core/analysis/definitions";

interface Props {
  name: string;
  label: string;
  lookup: NonNullable<Param["lookup"]>;
  value: string;
  isRequired?: boolean;
}

/** An open list would take the first Enter only to close itself. */
function submitOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter" || event.currentTarget.getAttribute("aria-activedescendant")) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Takes a code as it is typed, and offers the rows whose name is like the text. Nothing is read before a key is pressed. */
export function CodeField({ name, label, lookup, value, isRequired }: Props): ReactNode {
  const t = useTranslations("lookup");
  const [text, setText] = useState(value);
  const [isOpen, setOpen] = useState(false);
  const { choices, hasMore, error } = useChoices(lookup, text, true, isOpen);

  function explainEmpty(): ReactNode {
    if (error) return <ProblemNotice problem={error} layout="bar" />;
    return choices ? <MenuNote text={t(hasMore ? "noneRead" : "none")} /> : <Loading />;
  }

  return (
    <ComboBox
      className={page.field}
      {...{ name, isRequired }}
      allowsCustomValue
      allowsEmptyCollection
      items={choices ?? []}
      inputValue={text}
      onInputChange={setText}
      onOpenChange={setOpen}
    >
      <Label>{label}</Label>
      <Input onKeyDownCapture={submitOnEnter} />
      <Popover className={`${menu.popover} ${menu.wide}`} placement="bottom start" offset={2} maxHeight={320}>
        <ListBox className={menu.menu} renderEmptyState={explainEmpty}>
          {choices?.map(({ code, name }) => (
            <ListBoxItem key={code} id={code} textValue={code} className={menu.item}>
              <ItemContent label={name || code} detail={code} />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
