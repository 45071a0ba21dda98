import * as z from "zod";
import type { OpenResult } from "@/lib/core/analysis/analysis";
import type { Offers } from "@/lib/core/analysis/offers";
import type { AnalysisResult, Cell } from "@/lib/core/analysis/result";
import type { Row } from "@/lib/core/catalog/address";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Warning } from "./call-record";
import { forModel } from "./model-text";
import { RESULT_SIZE } from "./result-size";
import type { ToolContext } from "./tool-context";

const MOST_WARNINGS = 10;

export const analysisOutput = z.object({
  exact: z.boolean(),
  complete: z.boolean(),
  as_of: z.string(),
  next_cursor: z.string().optional(),
  counted: z.string().optional(),
  currency: z.string().optional(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
});

/** The first rows that fit, as a model should get them. */
function fitRows({ columns, rows }: AnalysisResult, { warn, findPlanted }: ToolContext): Cell[][] {
  const fitted: Cell[][] = [];
  const notes = new Map<string, Warning>();
  const formPath = { parents: [], form: { name: "the answer's", key: [] } };
  let room = RESULT_SIZE - JSON.stringify(columns.map(({ name }) => name)).length;
  for (const [index, cells] of rows.entries()) {
    const texts: Row = Object.fromEntries(
      columns.flatMap(({ name }, at) => (typeof cells[at] === "string" ? [[name, cells[at]]] : [])),
    );
    const shown = forModel(texts, (note) => notes.set(JSON.stringify(note), note));
    const row = columns.map(({ name }, at) => (typeof cells[at] === "string" ? shown[name] : cells[at]) ?? null);
    room -= JSON.stringify(row).length + 1;
    if (room < 0) break;
    findPlanted(formPath, texts, index);
    fitted.push(row);
  }
  if (room < 0 && fitted.length === 0)
    throw new Failure(
      "invalid_input",
      "Not even one row of the answer fits in a result.",
      "Select fewer columns.",
      localize("analysis.wrongSql"),
    );
  [...notes.values()].slice(0, MOST_WARNINGS).forEach(warn);
  return fitted;
}

export function toAnalysisOutput(
  { result, firstRows }: OpenResult,
  context: ToolContext,
): z.output<typeof analysisOutput> {
  const rows = fitRows(result, context);
  const page = firstRows(rows.length);
  context.analysis.show(page);
  page.caveats.forEach(context.warn);
  if (page.reading) context.warn("Call again with next_cursor to go on, or narrow the question, most often by date.");
  else if (page.nextCursor)
    context.warn(
      `Only ${rows.length} rows fit, and ${result.rows.length - rows.length} more follow. Call again with next_cursor, or ask for fewer.`,
    );
  return {
    exact: page.exact,
    complete: page.complete,
    as_of: page.asOf,
    next_cursor: page.nextCursor,
    counted: page.counted.map(({ en }) => en).join(" ") || undefined,
    currency: page.currency,
    columns: page.columns.map(({ name }) => name),
    rows,
  };
}

const MOST_LEADS = 3;

export const leadsShape = { see_also: z.array(z.string()).optional() };

/** Sentences that lead from a form, or from a search for one, to the reports and datasets that answer better. */
export function listLeads({ reports, datasets }: Offers): string[] | undefined {
  const leads = [
    ...reports.slice(0, MOST_LEADS).map(({ name, title }) => `run_report ${name}: ${title.en}.`),
    ...datasets
      .slice(0, MOST_LEADS - 1)
      .map(
        ({ name, counts, columns }) =>
          `analyze has the dataset ${name}(${columns.map((column) => column.name).join(", ")}): ${counts.en}`,
      ),
  ];
  return leads.length > 0 ? leads : undefined;
}
