import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Value } from "@/lib/core/catalog/address";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { isNumeric } from "@/lib/core/catalog/values";
import { formatValue, getDirection, isFigure } from "@/lib/core/display/value";
import styles from "./field-value.module.css";

/** About as many characters as the narrowest column shows whole. */
const ALWAYS_FITS = 12;

function Flag({ on }: { on: boolean }): ReactNode {
  const t = useTranslations("form");
  return (
    <span role="img" aria-label={t(on ? "yes" : "no")} className={styles.flag} data-on={on || undefined}>
      {on && <Check strokeWidth={3} />}
    </span>
  );
}

export function FieldValue({ field, value }: { field: Field; value: Value | undefined }): ReactNode {
  // Some installations keep other letters in such a column, and a check box would hide them.
  if (isFlag(field) && value !== undefined && /^[YN ]?$/.test(String(value ?? ""))) return <Flag on={value === "Y"} />;
  const text = formatValue(field, value);
  if (!text) return null;
  return (
    <span
      className={isNumeric(field) ? styles.number : styles.text}
      dir={getDirection(text)}
      title={text.length > ALWAYS_FITS ? text : undefined}
      data-figure={isFigure(field, text) || undefined}
      data-zero={value === 0 || undefined}
    >
      {text}
    </span>
  );
}

export function FieldLabel({ field, label }: { field: Field; label: string }): ReactNode {
  return (
    <span className={styles.label} dir={getDirection(label)} data-mandatory={field.mandatory || undefined}>
      {label}
    </span>
  );
}
