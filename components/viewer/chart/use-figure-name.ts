import { useLocale } from "use-intl";
import type { AnalysisResult, ResultColumn } from "@/lib/core/analysis/result";
import type { Figure } from "@/lib/core/analysis/rows-behind";
import { useFormatCell } from "./cell-value";
import { useResultTitle } from "./result-view";
import { findPlot, listSeries } from "./series";

/** Names a figure over the rows behind it: "Customer debts by age: Galil Tools, Over 90 days". */
export function useFigureName(result: AnalysisResult | undefined): (figure: Figure, part?: ResultColumn) => string {
  const language = useLocale();
  const formatCell = useFormatCell();
  const title = useResultTitle(result);
  return (figure, part) => {
    if (!result || figure === "read") return title;
    const naming = findPlot(result)?.x ?? listSeries(result)[0];
    const name = naming && formatCell(naming, result.rows[figure]?.[naming.index]);
    return `${title}: \u2068${name}\u2069${part ? `, ${part.label[language]}` : ""}`;
  };
}
