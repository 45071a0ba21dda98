import type { CSSProperties, ReactNode } from "react";
import { useFormatter, useLocale } from "use-intl";
import type { Cell } from "@/lib/core/analysis/result";
import { CellValue, useFormatCell } from "./cell-value";
import styles from "./lines.module.css";
import { listTicks, type OpenRows, type Plot, type Series } from "./series";
import { Target } from "./target";

interface Props {
  plot: Plot;
  rows: Cell[][];
  isSmall: boolean;
  openRows?: OpenRows;
}

const MONTH = /^\d{4}-(0[1-9]|1[0-2])$/;
/** How many names fit under the chart. */
const NAMES = { small: 3, months: 13, other: 6 };

/** The points run with the line of text: in Hebrew the first is on the right. */
export function Lines({ plot: { x, y }, rows, isSmall, openRows }: Props): ReactNode {
  const language = useLocale();
  const format = useFormatter();
  const formatCell = useFormatCell();
  const ticks = listTicks(
    rows.flatMap((cells) => y.map(({ index }) => Number(cells[index]) || 0)),
    isSmall ? 3 : 5,
  );
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const getHeight = (cell: Cell | undefined): number => (100 * (Number(cell) - low)) / (high - low);
  const isMonths = rows.every((cells) => MONTH.test(`${cells[x.index]}`));
  const named: Series = { ...x, type: isMonths ? "month" : x.type === "number" ? "text" : x.type };
  const every = Math.ceil(rows.length / NAMES[isSmall ? "small" : isMonths ? "months" : "other"]);

  /** A blank cell breaks the line. */
  const trace = ({ index }: Series): string =>
    rows
      .map((cells, row) => {
        const isJoined = row > 0 && rows[row - 1]?.[index] !== null;
        return cells[index] === null ? "" : `${isJoined ? "L" : "M"}${row + 0.5} ${100 - getHeight(cells[index])}`;
      })
      .join("");
  const getName = (cell: Cell | undefined): string =>
    isMonths
      ? format.dateTime(new Date(`${cell}`), { month: "2-digit", year: "numeric", timeZone: "UTC" })
      : formatCell(named, cell);

  return (
    <div className={styles.lines} data-small={isSmall || undefined}>
      <div className={styles.ticks} aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{y[0] && <CellValue column={y[0]} cell={tick} isRounded />}</span>
        ))}
      </div>
      <div className={styles.area} style={{ "--steps": ticks.length - 1 } as CSSProperties}>
        <svg viewBox={`0 0 ${rows.length} 100`} preserveAspectRatio="none" aria-hidden>
          {y.map((series, at) => <path key={at} data-series={at} d={trace(series)} />).reverse()}
        </svg>
        {rows.map((cells, row) => (
          <Target
            key={row}
            className={styles.point}
            data-late={row >= rows.length / 2 || undefined}
            onClick={openRows?.(row)}
          >
            {y
              .map(
                ({ index }, at) =>
                  cells[index] !== null && (
                    <i key={at} data-series={at} style={{ insetBlockEnd: `${getHeight(cells[index])}%` }} />
                  ),
              )
              .reverse()}
            <span className={styles.values}>
              <CellValue column={named} cell={cells[x.index]} />
              {y.map((series, at) => (
                <span key={at}>
                  {series.label[language]} <CellValue column={series} cell={cells[series.index]} isRounded />
                </span>
              ))}
            </span>
            {row % every === Math.floor((every - 1) / 2) && (
              <bdi className={styles.name} data-field={x.name} aria-hidden>
                {getName(cells[x.index])}
              </bdi>
            )}
          </Target>
        ))}
      </div>
    </div>
  );
}
