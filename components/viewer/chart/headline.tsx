import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { CellValue } from "./cell-value";
import styles from "./result.module.css";
import { type Figures, findPlot, isNumeric, listSeries } from "./series";

const MOST_TOTALS = 3;

/** The figures in large type: the values of a single row, or else the first totals, or with no chart how many rows there are. */
export function Headline({ figures, isSmall }: { figures: Figures; isSmall?: boolean }): ReactNode {
  const t = useTranslations("reports");
  const language = useLocale();
  const { rows, rowCount, totals = {}, currency } = figures;
  if (rowCount === 0) return <p className={styles.none}>{t("none")}</p>;
  const all = listSeries(figures);
  const isSingle = rowCount === 1;
  const offered = all.filter((column) =>
    isSingle ? !isSmall || isNumeric(column) : Object.hasOwn(totals, column.name),
  );
  const columns = isSingle && !isSmall ? offered : offered.slice(0, MOST_TOTALS);
  if (columns.length === 0 && findPlot(figures)) return null;
  return (
    <dl
      className={styles.headline}
      data-small={isSmall || undefined}
      data-many={columns.length > MOST_TOTALS || undefined}
    >
      {columns.map((column) => (
        <div key={column.index}>
          <dt>{column.label[language]}</dt>
          <dd data-field={column.name} data-type={column.type}>
            <CellValue
              {...{ column, currency }}
              cell={isSingle ? rows[0]?.[column.index] : totals[column.name]}
              isRounded={!isSingle}
            />
          </dd>
        </div>
      ))}
      {columns.length === 0 && (
        <div>
          <dt>{t("rows")}</dt>
          <dd>{rowCount.toLocaleString("en")}</dd>
        </div>
      )}
    </dl>
  );
}
