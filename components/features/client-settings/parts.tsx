import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TextInput } from "@/components/features/clients/fields";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import styles from "./client-settings.module.css";

export interface Edited<Value> {
  value: Value;
  onChange(value: Value): void;
}

export const noneIfEmpty = <Item,>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

/** The record with this entry changed, or without it. */
export function withEntry<Value>(
  record: Record<string, Value> = {},
  key: string,
  value?: Value,
): Record<string, Value> {
  if (value !== undefined) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

export function Section({ title, intro, children }: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <section className={page.section} aria-label={title}>
      <h2>{title}</h2>
      <p className={page.muted}>{intro}</p>
      {children}
    </section>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

interface ItemProps {
  title: string;
  note: string;
  startsOpen: boolean;
  children: ReactNode;
}

/** A role or a rule, folded to one line. */
export function Item({ title, note, startsOpen, children }: ItemProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className={styles.item} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{title}</strong> <span className={page.muted}>{note}</span>
      </summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}

export function RemoveButton({ label, onPress }: { label: string; onPress(): void }): ReactNode {
  return (
    <div>
      <Button variant="quiet" onPress={onPress}>
        <Trash2 />
        {label}
      </Button>
    </div>
  );
}

const splitList = (text: string): string[] => text.split(",").flatMap((one) => one.trim() || []);

/** Values with commas between them. What is typed stays as it is for as long as it means the same. */
export function ListInput({ label, value, onChange }: Edited<string[]> & { label: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const text = splitList(typed).join() === value.join() ? typed : value.join(", ");
  function type(next: string): void {
    setTyped(next);
    onChange(splitList(next));
  }
  return <TextInput label={label} value={text} onChange={type} />;
}
