import { useFormatCell } from "@/components/viewer/chart/cell-value";
import { useResultTitle } from "@/components/viewer/chart/result-view";
import { findPlot, listSeries, type OpenRows } from "@/components/viewer/chart/series";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { linkedLevel } from "./level";
import { openLevel } from "./workspace";

/** Opens the form that holds the rows behind a bar, a point or a row of a report. */
export function useOpenRows(result: AnalysisResult | undefined): OpenRows {
  const formatCell = useFormatCell();
  const title = useResultTitle(result);
  return (row) => {
    const links = result?.links[row] ?? [];
    const [first] = links;
    if (!result || !first) return undefined;
    return () => {
      const naming = findPlot(result)?.x ?? listSeries(result)[0];
      const name = naming && formatCell(naming, result.rows[row]?.[naming.index]);
      openLevel(linkedLevel(first.form, { title: `${title}: \u2068${name}\u2069`, links }));
    };
  };
}
