import { type ReactNode, useId } from "react";
import { useLocale } from "use-intl";
import type { Marks } from "@/components/viewer/marks";
import { FieldLabel } from "@/components/viewer/values/field-value";
import type { Field } from "@/lib/core/catalog/form";
import { EditableCell } from "./editing/cell";
import { QueryInput } from "./query-input";
import styles from "./record.module.css";
import type { FormController } from "./state/use-form-controller";

const LONGEST_IN_A_LINE = 200;

interface Props {
  controller: FormController;
  field: Field;
  isCursor: boolean;
  marks: Marks;
}

export function RecordField({ controller, field, isCursor, marks }: Props): ReactNode {
  const language = useLocale();
  const labelId = useId();
  const { cursor, viewState, update } = controller;
  const isLong = field.type === "text" && (field.maxLength ?? Number.POSITIVE_INFINITY) > LONGEST_IN_A_LINE;
  return (
    <div className={styles.field} data-long={isLong || undefined}>
      <div id={labelId} className={styles.label} title={`${field.label[language]} (${field.name})`}>
        <FieldLabel field={field} label={field.label[language]} />
      </div>
      {viewState.draft ? (
        <div className={styles.condition}>
          <QueryInput controller={controller} field={field} isCursor={isCursor} />
        </div>
      ) : (
        // biome-ignore lint/a11y/useSemanticElements: an input cannot hold a check mark or isolate a value's direction
        <div
          role="textbox"
          aria-readonly={controller.editing.obstacleTo(field) !== undefined}
          aria-labelledby={labelId}
          tabIndex={0}
          className={styles.value}
          data-field={field.name}
          data-cursor={isCursor || undefined}
          data-read-only={controller.editing.isReadOnly(field) || undefined}
          onFocus={({ currentTarget }) => {
            currentTarget.scrollIntoView({ block: "nearest" });
            update((now) => ({ ...now, field: field.name }));
          }}
          {...(cursor.address && marks.cell(cursor.address.key, field.name))}
        >
          <EditableCell controller={controller} field={field} />
        </div>
      )}
    </div>
  );
}
