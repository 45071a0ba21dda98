// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a row of the grid, which keeps the focus
import { Plus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslations } from "use-intl";
import { Grid } from "@/components/viewer/grid/grid";
import { GridCells, GridRow } from "@/components/viewer/grid/grid-row";
import { useColumns } from "@/components/viewer/grid/use-columns";
import type { DrawnColumn } from "@/components/viewer/grid/use-grid-window";
import type { CallTouch } from "@/components/viewer/touches";
import { FieldValue } from "@/components/viewer/values/field-value";
import { Change } from "@/components/viewer/values/write-values";
import { type FormPath, type Key, keyId } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import { type KnownRow, MOST_NAMED } from "@/lib/features/replay/sheets";
import styles from "./replay.module.css";

interface Props {
  form: Form;
  formPath: FormPath;
  rows: KnownRow[];
  current?: Key;
  /** The current row is highlighted only to tell whose subforms are shown, since that tint dulls a mark. */
  hasSubforms: boolean;
  /** What the call in focus did here, and its write. */
  touch?: CallTouch;
  write?: Write;
  onChoose: (key: Key) => void;
}

/** Fills the grid with the rows that a recording knows. */
export function SheetRows({ form, formPath, rows, current, hasSubforms, touch, write, onChoose }: Props): ReactNode {
  const mark = touch?.mark;
  const t = useTranslations("replay");
  const names = useMemo(() => form.fields.map(({ name }) => name), [form]);
  const showsChange =
    write?.action === "update" && (mark === "pending" || (mark === "written" && write.status === "written"));
  const changed = showsChange ? write.values : undefined;
  const { shown: columns, setRoom } = useColumns(form, {
    needed: names,
    rows: useMemo(() => rows.map(({ values }) => values), [rows]),
    changes: showsChange ? [write] : [],
    touched: touch && touch.fields.length <= MOST_NAMED ? touch.fields : undefined,
  });

  const indexOf = (wanted: Key): number => rows.findIndex(({ key }) => keyId(key) === keyId(wanted));
  const index = current ? indexOf(current) : -1;
  const touched = touch?.rows.map(({ key }) => indexOf(key)) ?? [];
  const kept = (touched.includes(index) ? touched : [index]).filter((at) => at >= 0);

  function cell({ key, values }: KnownRow, field: Field): ReactNode {
    if (write?.key && changed && field.name in changed && keyId(write.key) === keyId(key))
      return <Change write={mark === "written" ? { ...write, values } : write} field={field} />;
    if (field.name in values) return <FieldValue field={field} value={values[field.name]} />;
    return <span className={styles.unread} role="img" aria-label={t("unread")} title={t("unread")} />;
  }

  const draft = (drawn: DrawnColumn[]): ReactNode => (
    <div role="row" className={styles.draft} data-touched={mark} data-ghost>
      <GridCells
        columns={drawn}
        gutter={<Plus />}
        cell={({ field }) => <FieldValue field={field} value={write?.values[field.name]} />}
      />
    </div>
  );

  return (
    <Grid
      {...{ form, formPath, columns }}
      // A film scrolls to a marked cell, which must be in the page.
      columnsAhead={columns.length}
      rowCount={rows.length}
      touchedRows={kept}
      onRoom={setRoom}
      pinned={write?.action === "create" && mark !== "written" ? { height: 1, counted: 0, render: draft } : undefined}
      aria-readonly
    >
      {(frame) => {
        const row = rows[frame.index] as KnownRow;
        return (
          <GridRow
            key={frame.index}
            frame={frame}
            address={{ ...formPath, key: row.key }}
            cell={({ field }) => cell(row, field)}
            aria-selected={hasSubforms && frame.index === index}
            onMouseDown={() => onChoose(row.key)}
          />
        );
      }}
    </Grid>
  );
}
