import { type ComponentProps, type ReactNode, useId } from "react";
import { Input, Label, NumberField } from "react-aria-components";
import { RadioChoice } from "@/components/ui/radio-choice";
import styles from "./fields.module.css";

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

type TextProps = Labelled<string> & { help?: string } & Omit<ComponentProps<"input">, "value" | "onChange">;

export function TextInput({ label, help, onChange, ...input }: TextProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoComplete="off"
        aria-describedby={help && `${id}-help`}
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function NumberInput({
  label,
  value,
  onChange,
  min,
}: Labelled<number | undefined> & { min?: number }): ReactNode {
  return (
    <NumberField
      className={`${styles.field} ${styles.number}`}
      value={value ?? Number.NaN}
      minValue={min}
      isWheelDisabled
      onChange={(number) => onChange(Number.isNaN(number) ? undefined : number)}
    >
      <Label>{label}</Label>
      <Input />
    </NumberField>
  );
}

type ChoiceProps<Value> = Labelled<Value> & { options: [value: Value, label: string][] };

export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  return <RadioChoice {...{ label, value, onChange }} options={options.map(([value, text]) => ({ value, text }))} />;
}

export function Dropdown<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ label, value, onChange }: Labelled<boolean>): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** Fields side by side, as far as there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
