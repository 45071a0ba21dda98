import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  Autocomplete,
  Header,
  Input,
  type MenuItemProps,
  type MenuProps,
  MenuSection,
  Popover,
  type PopoverProps,
  SearchField,
  useFilter,
} from "react-aria-components";
import { useTranslations } from "use-intl";
import styles from "./menu.module.css";

type Props = Omit<MenuProps<object>, "className" | "children"> & { children: ReactNode };

/** Goes after the button in a `MenuTrigger`, or after the item in a `SubmenuTrigger`. */
export function Menu({ placement, ...props }: Props & Pick<PopoverProps, "placement">): ReactNode {
  return (
    <Popover className={styles.popover} placement={placement} offset={2}>
      <AriaMenu {...props} className={styles.menu} />
    </Popover>
  );
}

/** A long menu, narrowed by typing. */
export function SearchMenu({ label, footer, ...props }: Props & { label: string; footer?: ReactNode }): ReactNode {
  const t = useTranslations("shell");
  const { contains } = useFilter({ sensitivity: "base" });
  return (
    <Popover className={`${styles.popover} ${styles.wide}`} placement="bottom end" offset={2} aria-label={label}>
      <Autocomplete filter={contains}>
        <SearchField aria-label={label} autoFocus className={styles.search}>
          <Input role="combobox" aria-expanded placeholder={t("filter")} />
        </SearchField>
        <AriaMenu {...props} className={styles.menu} renderEmptyState={() => <MenuNote text={t("nothingFound")} />} />
      </Autocomplete>
      {footer && <div className={styles.footer}>{footer}</div>}
    </Popover>
  );
}

export function MenuNote({ text }: { text: string }): ReactNode {
  return <p className={styles.note}>{text}</p>;
}

export function MenuGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <MenuSection className={styles.group}>
      <Header className={styles.heading}>{title}</Header>
      {children}
    </MenuSection>
  );
}

interface ItemText {
  label: string;
  icon?: LucideIcon;
  /** A name or a key in Latin letters, shown at the far end. */
  detail?: string;
  /** Shown after the label. */
  note?: ReactNode;
}

export function ItemContent({ label, icon: Icon, detail, note }: ItemText): ReactNode {
  return (
    <>
      {Icon && <Icon className={styles.icon} />}
      <bdi className={styles.label}>{label}</bdi>
      {note}
      <span className={styles.detail}>{detail !== label && <bdi dir="ltr">{detail}</bdi>}</span>
    </>
  );
}

export function MenuItem({ label, icon, detail, note, ...props }: ItemText & MenuItemProps): ReactNode {
  return (
    <AriaMenuItem {...props} textValue={`${label} ${detail ?? ""}`} className={styles.item}>
      {({ selectionMode, isSelected, hasSubmenu }) => (
        <>
          {selectionMode !== "none" && <Check className={styles.check} opacity={isSelected ? 1 : 0} />}
          <ItemContent {...{ label, icon, detail, note }} />
          {hasSubmenu && <ChevronRight className="mirrored" />}
        </>
      )}
    </AriaMenuItem>
  );
}
