import * as z from "zod";
import type { DatasetOffer, ReportOffer } from "@/lib/core/analysis/offers";
import { selectionShape, valueSchema } from "@/lib/core/records/query-schema";
import { analysisOutput, toAnalysisOutput } from "@/mcp/pipeline/analysis-result";
import { defineTool } from "@/mcp/pipeline/define-tool";

function describeColumns({ columns }: DatasetOffer | ReportOffer): string[] {
  return columns.map(({ name, type, note }) => {
    const remarks = [type === "date" || type === "boolean" ? type : undefined, note].filter(Boolean);
    return remarks.length > 0 ? `${name} (${remarks.join("; ")})` : name;
  });
}

function describeParams({ params }: ReportOffer): string[] {
  return params.map(({ name, choices, required, default: preset }) => {
    const remarks = [required && "required", choices && Object.keys(choices).join("|"), preset && `default ${preset}`];
    return remarks.some(Boolean) ? `${name} (${remarks.filter(Boolean).join("; ")})` : name;
  });
}

const listed = z.array(z.record(z.string(), z.unknown())).optional();

export const runReport = defineTool({
  name: "run_report",
  title: "Run a report",
  access: "read",
  description:
    "Answer an owner's question exactly, with a chart. Try this first: aging (who owes), sales_by_month, margin (by: family|customer|part|agent), lost_customers, shortages (orders that stock cannot supply), reorder, stock_value, late_purchases, vat, customer_picture (CUSTNAME). Params: top for the first rows only; from and to for a period. With no name, lists this company's reports, their params, and the datasets for analyze. Tell the person what counted says.",
  input: z.strictObject({
    name: z.string().max(100).optional(),
    params: z
      .record(
        z.string(),
        z.preprocess((given) => given ?? "", valueSchema),
      )
      .optional(),
    cursor: selectionShape.cursor,
  }),
  output: analysisOutput.partial().extend({
    title: z.record(z.string(), z.string()).optional(),
    params: z.record(z.string(), z.string()).optional(),
    row_count: z.number().optional(),
    totals: z.record(z.string(), z.number()).optional(),
    instructions: z.string().optional(),
    reports: listed,
    datasets: listed,
  }),
  quotesErp: true,
  fieldsRead: () => [],
  async run({ name, ...request }, context) {
    if (name) {
      const open = await context.analysis.runReport({ name, ...request });
      const { report, rowCount, totals, reading } = open.result;
      const sums = reading ? {} : { row_count: rowCount, totals };
      return { title: report?.title, params: report?.params, ...sums, ...toAnalysisOutput(open, context) };
    }
    const { reports, datasets } = context.analysis.list();
    const describe = (offer: DatasetOffer | ReportOffer) => ({
      name: offer.name,
      counts: offer.counts.en,
      columns: describeColumns(offer),
    });
    return {
      instructions: context.profile.instructions,
      reports: reports.map((report) => ({ ...describe(report), params: describeParams(report) })),
      datasets: datasets.map((dataset) => ({ ...describe(dataset), where: dataset.narrowedBy })),
    };
  },
  status: ({ exact, complete }) => (exact === false || complete === false ? "partial" : "done"),
  messages: {
    en: {
      ability: "Run reports",
      list: "{phase, select, running {Checking} done {Checked} other {Tried to check}} which reports there are",
      call: "{phase, select, running {Running} other {Tried to run}} a report",
      ran: "Ran the report {title}",
      reading: "Read part of the data for the report {title}",
    },
    he: {
      ability: "להפיק דוחות",
      list: "{phase, select, running {בודק} done {בדק} other {ניסה לבדוק}} אילו דוחות יש",
      call: "{phase, select, running {מפיק} other {ניסה להפיק}} דוח",
      ran: "הפיק את הדוח {title}",
      reading: "קרא חלק מהנתונים לדוח {title}",
    },
  },
  summarize({ say, quote, language }, { name }, output) {
    if (!name) return say("list");
    // Its name is an English word, and its title comes only with the answer.
    if (!output?.title) return say("call");
    return say(output.columns?.length === 0 ? "reading" : "ran", { title: quote(output.title[language] ?? name) });
  },
});
