import type { MouseEventHandler, ReactNode } from "react";
import { useLocale } from "use-intl";
import type { Cell } from "@/lib/core/analysis/result";
import styles from "./bars.module.css";
import { CellValue, useFormatCell } from "./cell-value";
import { type OpenRows, type Plot, placeSegments, type Series } from "./series";
import { Target } from "./target";

interface Props {
  plot: Plot;
  rows: Cell[][];
  openRows?: OpenRows;
}

interface Bar {
  row: number;
  label: ReactNode;
  series: Series[];
}

/** With one row and several series, each series is a bar under its own name. */
export function isTransposed({ y }: Plot, rows: Cell[][]): boolean {
  return rows.length === 1 && y.length > 1;
}

/** Bars lie along the line of text, which leaves room for a long name and for every digit. */
export function Bars({ plot, rows, openRows }: Props): ReactNode {
  const language = useLocale();
  const formatCell = useFormatCell();
  const { x, y, type } = plot;
  const bars: Bar[] = isTransposed(plot, rows)
    ? y.map((one) => ({ row: 0, label: <bdi>{one.label[language]}</bdi>, series: [one] }))
    : rows.map((cells, row) => ({
        row,
        label: <CellValue column={{ ...x, type: x.type === "number" ? "text" : x.type }} cell={cells[x.index]} />,
        series: y,
      }));
  const isStacked = type === "stacked_bar";
  const values = bars.map(({ row, series }) => series.map(({ index }) => Number(rows[row]?.[index]) || 0));
  const segments = placeSegments(values, isStacked);

  /** A click on a band opens only its rows. The keyboard reaches those through the table. */
  function openBar(row: number, series: Series[]): MouseEventHandler | undefined {
    const whole = openRows?.(row);
    if (!whole) return undefined;
    return ({ target }) => {
      const band = series.length === 1 ? series[0] : series[Number((target as HTMLElement).dataset.series)];
      ((band && openRows?.(row, band)) ?? whole)();
    };
  }

  return (
    <div className={styles.bars} data-stacked={isStacked || undefined}>
      {bars.map(({ row, label, series }, bar) => (
        <Target key={bar} className={styles.bar} onClick={openBar(row, series)}>
          <span className={styles.label}>{label}</span>
          <span className={styles.track}>
            {segments[bar]?.map(({ start, length }, at) => (
              <span
                key={at}
                data-series={at}
                title={
                  series[at] &&
                  `${series[at].label[language]}: ${formatCell(series[at], rows[row]?.[series[at].index])}`
                }
                style={{ marginInlineStart: `${100 * start}%`, inlineSize: `${100 * length}%` }}
              />
            ))}
          </span>
          <span className={styles.values}>
            {(isStacked ? series.slice(0, 1) : series).map((column) => (
              <CellValue
                key={column.index}
                column={column}
                cell={isStacked ? values[bar]?.reduce((sum, value) => sum + value) : rows[row]?.[column.index]}
                isRounded
              />
            ))}
          </span>
        </Target>
      ))}
    </div>
  );
}
