import * as z from "zod";
import { sqlName } from "@/lib/core/analysis/definitions";
import { isEmptyAnswer } from "@/lib/core/analysis/pitfalls";
import { chartSchema } from "@/lib/core/analysis/result";
import { selectionShape } from "@/lib/core/records/query-schema";
import { analysisOutput, toAnalysisOutput } from "@/mcp/pipeline/analysis-result";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainConditions } from "@/mcp/pipeline/empty-answer";

const { form, where, any_of, cursor } = selectionShape;

const table = z.strictObject({ name: sqlName, form, fields: z.array(z.string()).min(1).max(200), where, any_of });

export const analyze = defineTool({
  name: "analyze",
  title: "Analyze with SQL",
  access: "read",
  description:
    "Run one DuckDB SELECT, for joins, ratios and rankings that no report gives. The datasets sales, debts, order_lines, purchase_lines, stock, customers, parts, sales_invoices (VAT), vendor_invoices and receipts need no entry in tables; run_report with no name lists their columns. Prefer them to forms: they know which rows count. In tables, a field such as ORDERITEMS_SUBFORM.QPRICE gives a row for each line, as the column ORDERITEMS_QPRICE. To read less of a dataset, give it as a table's form, with where.",
  input: z.strictObject({
    sql: z.string().min(1).max(20_000),
    tables: z.array(table).max(12).optional(),
    chart: chartSchema.optional().describe("Drawn for the person"),
    cursor,
  }),
  output: analysisOutput,
  quotesErp: true,
  fieldsRead: () => [],
  async run(request, context) {
    const output = toAnalysisOutput(await context.analysis.analyze(request), context);
    const isEmpty = output.columns.length > 0 && isEmptyAnswer(output.rows);
    for (const { form, where, any_of } of request.tables ?? [])
      if (context.catalog.names.includes(form))
        (await explainConditions(context, { form, parents: [], where, any_of }, isEmpty)).forEach(context.warn);
    return output;
  },
  status: ({ exact, complete }) => (exact && complete ? "done" : "partial"),
  messages: {
    en: {
      ability: "Analyze data across forms",
      call: "{phase, select, running {Analyzing} done {Analyzed} other {Tried to analyze}} the data",
      rows: "Analyzed the data, and got {count, plural, =0 {no rows} one {one row} other {# rows}}",
      reading: "Read part of the data for an analysis",
    },
    he: {
      ability: "לנתח נתונים מכמה מסכים",
      call: "{phase, select, running {מנתח} done {ניתח} other {ניסה לנתח}} את הנתונים",
      rows: "ניתח את הנתונים, {count, plural, =0 {ולא נמצאו שורות} one {וקיבל שורה אחת} other {וקיבל # שורות}}",
      reading: "קרא חלק מהנתונים לצורך ניתוח",
    },
  },
  summarize({ say }, _, output) {
    if (!output) return say("call");
    return output.columns.length === 0 ? say("reading") : say("rows", { count: output.rows.length });
  },
});
