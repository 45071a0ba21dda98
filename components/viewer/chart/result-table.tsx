import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { markCutFigures } from "@/components/ui/cut-figures";
import { CellValue } from "./cell-value";
import styles from "./result-table.module.css";
import { type Figures, findPlot, isNumeric, listSeries, type OpenRows } from "./series";
import { Target } from "./target";

const ROWS_AT_A_TIME = 200;

interface Props {
  figures: Figures;
  openRows?: OpenRows;
  /** Its rows are themselves those behind a figure. */
  isMarked?: boolean;
}

export function ResultTable({ figures, openRows, isMarked }: Props): ReactNode {
  const t = useTranslations("reports");
  const language = useLocale();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { rows, rowCount, totals = {} } = figures;
  const columns = listSeries(figures);
  const naming = findPlot(figures)?.x.index ?? 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <section ref={markCutFigures} className={styles.table} tabIndex={0} aria-label={t("table")}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.index} scope="col" data-numeric={isNumeric(column) || undefined}>
                {column.label[language]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((cells, row) => (
            <tr key={row} data-touched={isMarked ? "read" : undefined}>
              {columns.map((column) => (
                <td key={column.index} data-type={column.type} data-numeric={isNumeric(column) || undefined}>
                  <Target
                    onClick={
                      column.index === naming
                        ? openRows?.(row)
                        : cells[column.index]
                          ? openRows?.(row, column)
                          : undefined
                    }
                  >
                    <CellValue column={column} cell={cells[column.index]} />
                  </Target>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        {Object.keys(totals).length > 0 && (
          <tfoot>
            <tr>
              {columns.map((column) => (
                <td key={column.index} data-numeric={isNumeric(column) || undefined}>
                  {Object.hasOwn(totals, column.name) ? (
                    <CellValue column={column} cell={totals[column.name]} />
                  ) : (
                    column.index === naming && t("total", { rowCount })
                  )}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      {Math.min(shown, rows.length) < rowCount && (
        <p>
          {t("firstRows", { shown: Math.min(shown, rows.length), rowCount })}
          {shown < rows.length && <Button onPress={() => setShown(shown + ROWS_AT_A_TIME)}>{t("moreRows")}</Button>}
        </p>
      )}
    </section>
  );
}
