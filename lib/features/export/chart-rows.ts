import type { CallDetail } from "@/lib/core/activity/call";
import type { Cell, ResultColumn, RowsLink } from "@/lib/core/analysis/result";
import { type Figure, findRowsBehind } from "@/lib/core/analysis/rows-behind";
import { isRead, planTable, readTable, startTable } from "@/lib/core/analysis/table";
import type { Field } from "@/lib/core/catalog/form";
import { isFailure } from "@/lib/core/errors/failure";
import type { QueryContext } from "@/lib/core/records/query-context";
import { isLineField } from "@/lib/core/records/selection-plan";
import type { Recording } from "@/lib/features/replay/recording";
import { recordScenario } from "@/lib/features/scenarios/company-copy";
import { openQueryContext } from "@/lib/features/scenarios/scenario-context";
import { type ChartRows, figureId, type RowsTable } from "./page-content";

/** A run, with the rows behind its charts if its company was at hand. */
export interface PageRun extends Recording {
  chartRows?: ChartRows;
}

export const MOST_CHART_ROWS = 40;
const MOST_FIGURES = { bars: 10, points: 36 };

function toColumn({ name, label, type, scale }: Field): ResultColumn {
  const kinds = { text: "text", integer: "number", decimal: "number", date: "date", datetime: "date" } as const;
  return { name, label, type: type === "decimal" && scale === 2 ? "money" : kinds[type] };
}

/** The rows of a link, in the columns that the call read. */
async function readLink(queryContext: QueryContext, { touches }: CallDetail, link: RowsLink): Promise<RowsTable> {
  const form = queryContext.catalog.form(link.form);
  const read = touches.find((touch) => touch.form === link.form)?.fields ?? form.key;
  const subform = link.subform ? queryContext.catalog.subform(form, link.subform) : undefined;
  const ofLines = read.filter((name) => name.startsWith(`${link.subform}.`));
  const usual = (subform?.defaultColumns ?? []).filter((name) => subform?.fields.some((field) => field.name === name));
  const lines = ofLines.length > 0 ? ofLines : usual.map((name) => `${link.subform}.${name}`);
  const plan = planTable(queryContext.catalog, {
    ...link,
    fields: [...read.filter((name) => !isLineField(name)), ...lines],
  });
  let table = startTable();
  let rows: Cell[][] = [];
  for await (table of readTable(queryContext, plan, table)) {
    rows = table.pages.flatMap((page) => JSON.parse(page));
    if (rows.length > MOST_CHART_ROWS) break;
  }
  const isShown = plan.columns.map(
    ({ name }, at) => !/\bKLINE$/.test(name) && rows.some((cells) => cells[at] !== null),
  );
  return {
    title: (subform ?? form).title,
    columns: plan.columns.filter((_, at) => isShown[at]).map(toColumn),
    rows: rows.slice(0, MOST_CHART_ROWS).map((cells) => cells.filter((_, at) => isShown[at])),
    rowCount: rows.length,
    hasMore: !isRead(table) || table.shortfall !== undefined,
  };
}

async function readCall(queryContext: QueryContext, call: CallDetail, into: ChartRows): Promise<void> {
  const { analysis } = call;
  if (!analysis) return;
  const { chart, columns, rows } = analysis;
  const drawn = rows.slice(0, MOST_FIGURES[chart?.type === "line" ? "points" : "bars"]);
  const readings = new Map<string, Promise<RowsTable>>();
  function readOnce(link: RowsLink): Promise<RowsTable> {
    const reading = readings.get(JSON.stringify(link)) ?? readLink(queryContext, call, link);
    readings.set(JSON.stringify(link), reading);
    return reading;
  }
  const parts = columns.filter(({ name }) => chart?.y.includes(name) ?? true);
  for (const figure of [...drawn.keys(), "read"] satisfies Figure[]) {
    const filled = parts.filter((part) => figure !== "read" && rows[figure]?.[columns.indexOf(part)]);
    for (const column of [undefined, ...filled]) {
      const behind = findRowsBehind(analysis, figure, column);
      if (!behind) continue;
      const tables = await Promise.all(behind.links.map(readOnce));
      into[figureId(call.id, figure, column)] = { part: behind.part?.name, tables };
    }
  }
}

/** Reads the rows behind each bar and point. Only a simulated company's go into a page, which is sent to people. */
export async function withChartRows(queryContext: QueryContext, recording: Recording): Promise<PageRun> {
  if (!recording.source.simulated) return recording;
  const chartRows: ChartRows = {};
  try {
    for (const call of recording.calls) await readCall(queryContext, call, chartRows);
    return { ...recording, chartRows };
  } catch (error) {
    // As when a form was closed since. The page then says that it holds no such rows.
    if (isFailure(error)) return recording;
    throw error;
  }
}

/** Plays a scenario, and reads the rows behind its charts while its company is still there. */
export const recordForPage: typeof recordScenario = async (venue, scenario, language, signal) => {
  const recording = await recordScenario(venue, scenario, language, signal);
  return withChartRows(await openQueryContext(venue.context, signal), recording);
};
