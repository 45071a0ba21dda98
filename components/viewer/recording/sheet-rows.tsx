// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a row of the grid, which keeps the focus
import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useTranslations } from "use-intl";
import { Grid } from "@/components/viewer/grid/grid";
import { GridCells, GridRow } from "@/components/viewer/grid/grid-row";
import { useColumns } from "@/components/viewer/grid/use-columns";
import type { DrawnColumn, GridScroller } from "@/components/viewer/grid/use-grid-window";
import { FieldValue } from "@/components/viewer/values/field-value";
import { Change } from "@/components/viewer/values/write-values";
import type { Mark } from "@/lib/core/activity/call";
import { type FormPath, type Key, keyId } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import type { KnownRow } from "@/lib/features/replay/sheets";
import styles from "./replay.module.css";

/** A changed cell holds two values. */
const CHANGE_WIDENS = 2;

interface Props {
  form: Form;
  place: FormPath;
  rows: KnownRow[];
  current?: Key;
  /** The current row is highlighted only to tell whose subforms are shown, since that tint dulls a mark. */
  hasSubforms: boolean;
  /** The write of the call in focus, and how it stood. */
  write?: Write;
  mark?: Mark;
  onChoose: (key: Key) => void;
}

/** Fills the grid with the rows that a recording knows. */
export function SheetRows({ form, place, rows, current, hasSubforms, write, mark, onChoose }: Props): ReactNode {
  const t = useTranslations("replay");
  const names = useMemo(() => form.fields.map(({ name }) => name), [form]);
  const { shown } = useColumns(form, names);
  const showsChange =
    write?.action === "update" && (mark === "pending" || (mark === "written" && write.status === "written"));
  const changed = showsChange ? write.values : undefined;
  const columns = useMemo(
    () =>
      shown.map((column) =>
        changed && column.field.name in changed ? { ...column, width: column.width * CHANGE_WIDENS } : column,
      ),
    [shown, changed],
  );

  const grid = useRef<GridScroller>(null);
  const index = current ? rows.findIndex(({ key }) => keyId(key) === keyId(current)) : -1;
  useEffect(() => grid.current?.showRows(index < 0 ? [] : [index]), [index]);
  useEffect(() => grid.current?.showColumns(write?.action === "update" ? Object.keys(write.values) : []), [write]);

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
      ref={grid}
      {...{ form, place, columns }}
      // A film scrolls to a marked cell, which must be in the page.
      columnsAhead={columns.length}
      rowCount={rows.length}
      pinned={write?.action === "create" && mark !== "written" ? { height: 1, counted: 0, render: draft } : undefined}
      aria-readonly
    >
      {(frame) => {
        const row = rows[frame.index] as KnownRow;
        return (
          <GridRow
            key={frame.index}
            frame={frame}
            address={{ ...place, key: row.key }}
            cell={({ field }) => cell(row, field)}
            aria-selected={hasSubforms && frame.index === index}
            onMouseDown={() => onChoose(row.key)}
          />
        );
      }}
    </Grid>
  );
}
