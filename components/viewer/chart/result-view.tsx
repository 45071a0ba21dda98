import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { getDirection } from "@/lib/core/display/value";
import type { Localized } from "@/lib/core/text/language";
import { useFormatCell } from "./cell-value";
import { Chart } from "./chart";
import { Headline } from "./headline";
import styles from "./result.module.css";
import { ResultTable } from "./result-table";
import { type Figures, findPlot, type OpenRows } from "./series";

/** Figures, with how far they can be trusted. */
export type ShownResult = Figures &
  Pick<AnalysisResult, "exact" | "counted" | "caveats"> &
  Partial<Pick<AnalysisResult, "asOf" | "report" | "reading">>;

interface Props {
  result: ShownResult;
  openRows?: OpenRows;
}

function Sentences({ texts }: { texts: Localized[] }): ReactNode {
  const language = useLocale();
  return texts.map(({ [language]: text }, index) => (
    <span key={index}>
      <bdi dir={getDirection(text)}>{text}</bdi>{" "}
    </span>
  ));
}

export function Exactness({ result: { exact, asOf } }: Props): ReactNode {
  const t = useTranslations("reports");
  return (
    <span className={styles.exactness}>
      <b data-exact={exact}>{t(exact ? "exact" : "inexact")}</b>
      {asOf && <span>{t.rich("asOf", { moment: () => <Moment at={asOf} /> })}</span>}
    </span>
  );
}

/** The parameters that a report ran with, in words. */
export function useParamsUsed({ report }: ShownResult): [label: string, value: string][] {
  const language = useLocale();
  const formatCell = useFormatCell();
  return (report?.paramsUsed ?? []).map((param) => [param.label[language], formatCell(param, param.value[language])]);
}

export function useResultTitle(result: ShownResult | undefined): string {
  const t = useTranslations("reports");
  const language = useLocale();
  return result?.report?.title[language] ?? t("query");
}

export function ParamsUsed({ result }: Props): ReactNode {
  return useParamsUsed(result).map(([label, value], index) => (
    <span key={index} className={styles.param}>
      {label} <bdi>{value}</bdi>
    </span>
  ));
}

/** The heading over a result. Its children are facts and actions. */
export function ResultBar({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.bar}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** For a card: the main figures and a small chart. */
export function ResultSummary({ result, openRows }: Props): ReactNode {
  return (
    <>
      {!result.reading && <Headline figures={result} isSmall />}
      <Chart figures={result} openRows={openRows} isSmall />
      {result.caveats.length > 0 && (
        <p className={styles.caveats}>
          <Sentences texts={result.caveats} />
        </p>
      )}
    </>
  );
}

/** The whole of a result. `pathId` is the id of the form that the panel joins its call to. */
export function ResultView({ result, openRows, pathId }: Props & { pathId?: string }): ReactNode {
  const t = useTranslations("reports");
  const { caveats, counted, rowCount, reading } = result;
  const openRead = openRows?.("read");
  return (
    <>
      {caveats.length > 0 && (
        <Notice icon={TriangleAlert} tone="warning" layout="bar" title={t("caveats")}>
          <Sentences texts={caveats} />
        </Notice>
      )}
      <div className={styles.result} data-form-path={pathId}>
        <div className={styles.top}>
          {!reading && <Headline figures={result} />}
          {counted.length > 0 && (
            <p className={styles.counted}>
              <b>{t("counted")}</b> <Sentences texts={counted} />
            </p>
          )}
        </div>
        <Chart figures={result} openRows={openRows} />
        {openRead && (rowCount > 1 || findPlot(result)) && (
          <p className={styles.untold}>
            {t(result.rows.some((_, row) => openRows?.(row)) ? "someUntold" : "untold")}
            <Button onPress={openRead}>{t("openRead")}</Button>
          </p>
        )}
        {rowCount > 1 && <ResultTable figures={result} openRows={openRows} />}
      </div>
    </>
  );
}
