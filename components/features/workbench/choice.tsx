import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ListBox, ListBoxItem, Popover, Select, SelectValue } from "react-aria-components";
import menu from "@/components/ui/menu.module.css";
import styles from "./tools.module.css";
import page from "./workbench.module.css";

interface Props {
  label: string;
  options: { id: string; text: string }[];
  value: string;
  onChange(id: string): void;
}

export function Choice({ label, options, value, onChange }: Props): ReactNode {
  return (
    <Select aria-label={label} value={value} onChange={(id) => onChange(String(id))}>
      <Button className={`${page.input} ${styles.choice}`}>
        <SelectValue />
        <ChevronDown />
      </Button>
      <Popover className={menu.popover} offset={2}>
        <ListBox items={options} className={menu.menu}>
          {({ text }) => <ListBoxItem className={menu.item}>{text}</ListBoxItem>}
        </ListBox>
      </Popover>
    </Select>
  );
}
