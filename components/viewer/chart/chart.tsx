import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Bars, isTransposed } from "./bars";
import { getCurrencySign } from "./cell-value";
import styles from "./chart.module.css";
import { Lines } from "./lines";
import { type Figures, findPlot, type OpenRows } from "./series";

const MOST = { smallBars: 5, bars: 10, points: 400 };

interface Props {
  figures: Figures;
  isSmall?: boolean;
  openRows?: OpenRows;
}

/** Draws the first rows, and says so when there are more. Nothing, for figures that have no chart. */
export function Chart({ figures, isSmall = false, openRows }: Props): ReactNode {
  const t = useTranslations("reports");
  const language = useLocale();
  const plot = findPlot(figures);
  if (!plot) return null;
  const isLine = plot.type === "line";
  const rows = figures.rows.slice(0, MOST[isLine ? "points" : isSmall ? "smallBars" : "bars"]);
  const { currency, rowCount } = figures;
  return (
    <figure className={styles.chart} data-chart={plot.type}>
      <figcaption>
        {!isTransposed(plot, rows) &&
          plot.y.map(({ label }, at) => (
            <bdi key={at} data-series={at}>
              {label[language]}
            </bdi>
          ))}
        {currency && plot.y[0]?.type === "money" && (
          <span>{t("inCurrency", { currency: getCurrencySign(currency) })}</span>
        )}
        {rows.length < rowCount && <span>{t("firstRows", { shown: rows.length, rowCount })}</span>}
      </figcaption>
      {isLine ? <Lines {...{ plot, rows, isSmall, openRows }} /> : <Bars {...{ plot, rows, openRows }} />}
    </figure>
  );
}
