// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and its cells are only read
import { useVirtualizer } from "@tanstack/react-virtual";
import { Plus } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useScale } from "@/components/client/preferences";
import grid from "@/components/viewer/grid/grid.module.css";
import { useColumns } from "@/components/viewer/grid/use-columns";
import { GUTTER_WIDTH, ROW_HEIGHT } from "@/components/viewer/grid/use-grid-window";
import { RowMark, useMarks } from "@/components/viewer/marks";
import { FieldLabel, FieldValue } from "@/components/viewer/values/field-value";
import { Change } from "@/components/viewer/values/write-values";
import type { Mark } from "@/lib/core/activity/call";
import { addressId, type FormPath, type Key, keyId, placeId } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import { isNumeric } from "@/lib/core/catalog/values";
import type { Write } from "@/lib/core/writes/write";
import type { KnownRow } from "@/lib/features/replay/sheets";
import styles from "./sheet-rows.module.css";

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
  change?: { write: Write; mark: Mark };
  onChoose: (key: Key) => void;
}

/** The live grid's look and marks, over rows from the log. */
export function RecordedGrid({ form, place, rows, current, hasSubforms, change, onChoose }: Props): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const scale = useScale();
  const marks = useMarks(place);
  const columns = useColumns(
    form,
    useMemo(() => form.fields.map(({ name }) => name), [form]),
  );
  const [rowHeight, gutter] = [Math.round(ROW_HEIGHT * scale), Math.round(GUTTER_WIDTH * scale)];
  const { write, mark } = change ?? {};
  const draft = write?.action === "create" && mark !== "written" ? write.values : undefined;
  const replaces = ({ name }: Field): boolean =>
    write?.action === "update" &&
    name in write.values &&
    (mark === "pending" || (mark === "written" && write.status === "written"));

  let width = gutter;
  const cells = columns.shown.map(({ field }, index) => {
    const inlineSize = (columns.widths[index] ?? 0) * (replaces(field) ? CHANGE_WIDENS : 1);
    width += inlineSize;
    return { field, style: { insetInlineStart: width - inlineSize, inlineSize } };
  });

  const scroller = useRef<HTMLDivElement>(null);
  const head = rowHeight * (draft ? 2 : 1);
  const inSight = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    paddingStart: head,
    scrollPaddingStart: head,
    overscan: 8,
  });
  const index = current ? rows.findIndex(({ key }) => keyId(key) === keyId(current)) : -1;
  useEffect(() => {
    if (index >= 0) inSight.scrollToIndex(index);
  }, [index, inSight]);
  useEffect(() => {
    if (write)
      scroller.current?.querySelector("[data-changed]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [write]);

  return (
    <div
      ref={scroller}
      role="grid"
      aria-label={form.title[language]}
      aria-rowcount={rows.length + 1}
      aria-readonly
      tabIndex={0}
      data-place={placeId(place)}
      className={grid.grid}
      style={{ "--row": `${rowHeight}px`, "--gutter": `${gutter}px` } as CSSProperties}
    >
      <div className={grid.canvas} style={{ inlineSize: width, blockSize: inSight.getTotalSize() }}>
        <div role="rowgroup" className={grid.head}>
          <div role="row" aria-rowindex={1} className={grid.headRow}>
            <div role="gridcell" aria-label={t("form.columns.marks")} className={grid.gutter} />
            {cells.map(({ field, style }) => (
              <div
                key={field.name}
                role="columnheader"
                className={grid.header}
                style={style}
                data-changed={(write?.action === "update" && field.name in write.values) || undefined}
              >
                <div className={grid.title} title={field.label[language]} data-numeric={isNumeric(field) || undefined}>
                  <FieldLabel field={field} label={field.label[language]} />
                </div>
              </div>
            ))}
          </div>
          {draft && (
            <div role="row" className={styles.draft} data-touched={mark} data-ghost>
              <div role="gridcell" className={grid.gutter}>
                <Plus />
              </div>
              {cells.map(({ field, style }) => (
                <div key={field.name} role="gridcell" data-field={field.name} className={grid.cell} style={style}>
                  <FieldValue field={field} value={draft[field.name]} />
                </div>
              ))}
            </div>
          )}
        </div>
        {inSight.getVirtualItems().map((item) => {
          const { key, values } = rows[item.index] as KnownRow;
          const isChanged = write?.key !== undefined && keyId(write.key) === keyId(key);
          return (
            <div
              key={item.index}
              role="row"
              aria-rowindex={item.index + 2}
              aria-selected={hasSubforms && item.index === index}
              data-address={addressId({ ...place, key })}
              className={grid.row}
              style={{ insetBlockStart: item.start }}
              onMouseDown={() => onChoose(key)}
              {...marks.row(key)}
            >
              <div role="gridcell" className={grid.gutter}>
                <RowMark address={{ ...place, key }} />
              </div>
              {cells.map(({ field, style }) => (
                <div
                  key={field.name}
                  role="gridcell"
                  data-field={field.name}
                  className={`${grid.cell} ${styles.cell}`}
                  style={style}
                  {...marks.cell(key, field.name)}
                >
                  {write && isChanged && replaces(field) ? (
                    <Change write={mark === "written" ? { ...write, values } : write} field={field} />
                  ) : field.name in values ? (
                    <FieldValue field={field} value={values[field.name]} />
                  ) : (
                    <span
                      className={styles.unread}
                      role="img"
                      aria-label={t("replay.unread")}
                      title={t("replay.unread")}
                    />
                  )}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
