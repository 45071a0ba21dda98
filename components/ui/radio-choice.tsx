import type { ReactNode } from "react";
import { Label, Radio, RadioGroup } from "react-aria-components";
import page from "./page.module.css";

interface Props<T> {
  label: string;
  options: { value: T; text: string }[];
  value: T;
  onChange: (value: T) => void;
}

export function RadioChoice<T>({ label, options, value, onChange }: Props<T>): ReactNode {
  return (
    <RadioGroup
      className={page.radios}
      orientation="horizontal"
      value={String(options.findIndex((option) => option.value === value))}
      onChange={(index) => onChange(options[Number(index)]?.value as T)}
    >
      <Label className={page.muted}>{label}</Label>
      {options.map(({ text }, index) => (
        <Radio key={text} value={String(index)} className={page.choice}>
          {text}
        </Radio>
      ))}
    </RadioGroup>
  );
}
