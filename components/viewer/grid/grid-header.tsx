// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: sorting and moving a column are commands with keys of their own
// biome-ignore-all lint/a11y/noStaticElementInteractions: a column's width is a comfort for the pointer

import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Marks } from "@/components/viewer/marks";
import { FieldLabel } from "@/components/viewer/values/field-value";
import { isNumeric } from "@/lib/core/catalog/values";
import type { Sort } from "@/lib/core/records/query";
import styles from "./grid.module.css";
import type { DrawnColumn } from "./use-grid-window";

export interface ColumnActions {
  sort?: Sort;
  sortBy: (name: string) => void;
  move: (name: string, target: string) => void;
}

interface Props {
  columns: DrawnColumn[];
  marks: Marks;
  /** Without them the columns cannot be sorted, moved or resized. */
  actions?: ColumnActions;
}

export function GridHeader({ columns, marks, actions }: Props): ReactNode {
  const t = useTranslations("form.columns");
  const language = useLocale();
  const [drag, setDrag] = useState<{ name: string; over?: string }>();
  return (
    <div role="row" aria-rowindex={1} className={styles.headRow}>
      <div role="gridcell" aria-colindex={1} aria-label={t("marks")} className={styles.gutter} />
      {columns.map(({ index, style, field, header }) => {
        const direction = actions?.sort?.field === field.name ? actions.sort.direction : undefined;
        return (
          <div
            key={field.name}
            role="columnheader"
            aria-colindex={index + 2}
            aria-sort={direction && `${direction}ending`}
            data-field={field.name}
            data-drop={drag?.over === field.name || undefined}
            className={styles.header}
            style={style}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.over !== field.name) setDrag({ ...drag, over: field.name });
            }}
            onDrop={() => drag && actions?.move(drag.name, field.name)}
            {...marks.column(field.name)}
          >
            <div
              className={styles.title}
              title={`${field.label[language]} (${field.name})`}
              data-numeric={isNumeric(field) || undefined}
              draggable={actions !== undefined}
              onDragStart={() => setDrag({ name: field.name })}
              onDragEnd={() => setDrag(undefined)}
              onClick={() => actions?.sortBy(field.name)}
            >
              <FieldLabel field={field} label={field.label[language]} />
              {direction && (direction === "asc" ? <ArrowUp /> : <ArrowDown />)}
            </div>
            {actions && (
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
            )}
          </div>
        );
      })}
    </div>
  );
}
