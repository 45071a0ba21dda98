// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: sorting and moving a column are commands with keys of their own
// biome-ignore-all lint/a11y/noStaticElementInteractions: a column's width is a comfort for the pointer

import type { VirtualItem } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { QueryInput } from "@/components/form/query-input";
import { sortBy } from "@/components/form/state/query-actions";
import type { FormController } from "@/components/form/state/use-pane";
import type { Marks } from "@/components/viewer/marks";
import { FieldLabel } from "@/components/viewer/values/field-value";
import { isNumeric } from "@/lib/core/catalog/values";
import styles from "./grid.module.css";
import { cellBox } from "./grid-row";

interface Props {
  pane: FormController;
  inSight: VirtualItem[];
  marks: Marks;
  /** Rows that stay under the header. */
  children: ReactNode;
}

export function GridHeader({ pane, inSight, marks, children }: Props): ReactNode {
  const t = useTranslations("form.columns");
  const language = useLocale();
  const [drag, setDrag] = useState<{ name: string; over?: string }>();
  const { columns, level } = pane;
  const cells = inSight.flatMap((item) => {
    const column = columns.shown[item.index];
    return column ? [{ item, ...column }] : [];
  });

  return (
    <div role="rowgroup" className={styles.head}>
      <div role="row" aria-rowindex={1} className={styles.headRow}>
        <div role="gridcell" aria-colindex={1} aria-label={t("marks")} className={styles.gutter} />
        {cells.map(({ item, field, header }) => {
          const direction = level.sort?.field === field.name ? level.sort.direction : undefined;
          return (
            <div
              key={field.name}
              role="columnheader"
              aria-colindex={item.index + 2}
              aria-sort={direction && `${direction}ending`}
              data-field={field.name}
              data-drop={drag?.over === field.name || undefined}
              className={styles.header}
              style={cellBox(item)}
              onDragOver={(event) => {
                if (!drag) return;
                event.preventDefault();
                if (drag.over !== field.name) setDrag({ ...drag, over: field.name });
              }}
              onDrop={() => drag && columns.move(drag.name, field.name)}
              {...marks.column(field.name)}
            >
              <div
                className={styles.title}
                title={`${field.label[language]} (${field.name})`}
                data-numeric={isNumeric(field) || undefined}
                draggable
                onDragStart={() => setDrag({ name: field.name })}
                onDragEnd={() => setDrag(undefined)}
                onClick={() => sortBy(pane, field.name)}
              >
                <FieldLabel field={field} label={field.label[language]} />
                {direction && (direction === "asc" ? <ArrowUp /> : <ArrowDown />)}
              </div>
              <div
                className={styles.resizer}
                onMouseDown={(event) => {
                  // As the column grows its title slides under the press, and the browser would start to drag it.
                  event.preventDefault();
                  header.getResizeHandler()(event);
                }}
                onTouchStart={header.getResizeHandler()}
                onDoubleClick={() => header.column.resetSize()}
              />
            </div>
          );
        })}
      </div>
      {level.draft && (
        <div role="row" aria-rowindex={2} className={styles.queryRow}>
          <div role="gridcell" aria-colindex={1} className={styles.gutter}>
            <Search />
          </div>
          {cells.map(({ item, field }) => (
            <div
              key={field.name}
              role="gridcell"
              aria-colindex={item.index + 2}
              className={styles.cell}
              style={cellBox(item)}
            >
              <QueryInput pane={pane} field={field} isCursor={field === pane.field} />
            </div>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
