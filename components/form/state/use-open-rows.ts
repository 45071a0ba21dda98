import type { OpenRows } from "@/components/viewer/chart/series";
import { useFigureName } from "@/components/viewer/chart/use-figure-name";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { findRowsBehind } from "@/lib/core/analysis/rows-behind";
import { linkedViewState } from "./view-state";
import { openViewState } from "./workspace";

/** Opens the form that holds the rows behind a bar, a point or a row of a report. */
export function useOpenRows(result: AnalysisResult | undefined, open = openViewState): OpenRows {
  const nameFigure = useFigureName(result);
  return (figure, column) => {
    const { links = [], part } = (result && findRowsBehind(result, figure, column)) ?? {};
    const [first] = links;
    const isAllRead = figure === "read" || undefined;
    return first && (() => open(linkedViewState(first.form, { title: nameFigure(figure, part), links, isAllRead })));
  };
}
