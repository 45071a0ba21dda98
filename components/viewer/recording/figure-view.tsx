import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import {
  Exactness,
  ParamsUsed,
  ResultBar,
  ResultView,
  type ShownResult,
  useResultTitle,
} from "@/components/viewer/chart/result-view";
import type { OpenRows } from "@/components/viewer/chart/series";
import { useWarnings } from "@/components/viewer/panel/call-warnings";
import type { CallDetail } from "@/lib/core/activity/call";
import { type FormPath, formPathId } from "@/lib/core/catalog/address";
import { formatValue } from "@/lib/core/display/value";
import { localized } from "@/lib/core/text/language";
import type { CallFigure, FigureColumn } from "@/lib/features/replay/figure";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { formOn } from "@/lib/features/replay/sheets";

interface Props {
  result: ShownResult;
  formPath: FormPath;
  /** In place of the report's own. */
  title?: string;
  openRows?: OpenRows;
}

/** What a report or a query gave. */
export function AnalysisView({ result, formPath, title, openRows }: Props): ReactNode {
  const own = useResultTitle(result);
  return (
    <>
      <ResultBar title={title ?? own}>
        <Exactness result={result} />
        <ParamsUsed result={result} />
      </ResultBar>
      <ResultView result={result} openRows={openRows} pathId={formPathId(formPath)} />
    </>
  );
}

function isAmount({ fn, field }: FigureColumn): boolean {
  return fn !== undefined && (field.type === "decimal" || field.type === "integer");
}

/** A count or a total, as the agent got it. */
export function FigureView({
  recording,
  call,
  figure,
}: {
  recording: Recording;
  call: CallDetail;
  figure: CallFigure;
}): ReactNode {
  const warnings = useWarnings(call);
  const t = useTranslations("replay.figure");
  const language = useLocale();
  const { formPath, columns, rows, exact, rowsRead } = figure;
  const result: ShownResult = {
    columns: columns.map((column) => {
      const { fn, field } = column;
      const label = fn ? localized(() => t("measure", { fn, label: field.label[language] })) : field.label;
      return { name: field.name, label, type: !isAmount(column) ? "text" : field.scale === 2 ? "money" : "number" };
    }),
    rows: rows.map((row) =>
      columns.map((column) => {
        const value = row[column.field.name] ?? null;
        return isAmount(column) ? value : formatValue(column.field, value);
      }),
    ),
    rowCount: rows.length,
    exact,
    counted: rowsRead === undefined ? [] : [localized(() => t("rowsRead", { count: rowsRead }))],
    caveats: warnings.map((text) => localized(() => text)),
  };
  return (
    <AnalysisView
      result={result}
      formPath={formPath}
      title={formOn(recording, listFormNames(formPath)).title[language]}
    />
  );
}
