import { useLocale } from "use-intl";
import { useFormatCell } from "@/components/viewer/chart/cell-value";
import { useResultTitle } from "@/components/viewer/chart/result-view";
import { findPlot, listLinks, listSeries, type OpenRows } from "@/components/viewer/chart/series";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { linkedLevel } from "./level";
import { openLevel } from "./workspace";

/** Opens the form that holds the rows behind a bar, a point or a row of a report. */
export function useOpenRows(result: AnalysisResult | undefined, open = openLevel): OpenRows {
  const language = useLocale();
  const formatCell = useFormatCell();
  const title = useResultTitle(result);
  return (row, part) => {
    const links = result ? listLinks(result, row, part) : [];
    const [first] = links;
    if (!result || !first) return undefined;
    return () => {
      const naming = findPlot(result)?.x ?? listSeries(result)[0];
      const name = naming && formatCell(naming, result.rows[row]?.[naming.index]);
      const band = part ? `, ${part.label[language]}` : "";
      open(linkedLevel(first.form, { title: `${title}: \u2068${name}\u2069${band}`, links }));
    };
  };
}
