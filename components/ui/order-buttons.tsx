import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { IconButton } from "./button";

interface Props<Item> {
  items: Item[];
  index: number;
  onChange(items: Item[]): void;
}

/** Moves one item of a list up or down, or takes it out. */
export function OrderButtons<Item>({ items, index, onChange }: Props<Item>): ReactNode {
  const t = useTranslations("authoring");
  const others = items.toSpliced(index, 1);
  const moveTo = (place: number) => (): void => onChange(others.toSpliced(place, 0, items[index] as Item));
  return (
    <>
      <IconButton icon={ArrowUp} label={t("up")} isDisabled={index === 0} onPress={moveTo(index - 1)} />
      <IconButton icon={ArrowDown} label={t("down")} isDisabled={index === others.length} onPress={moveTo(index + 1)} />
      <IconButton icon={Trash2} label={t("remove")} onPress={() => onChange(others)} />
    </>
  );
}
