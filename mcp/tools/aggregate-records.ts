import { z } from "zod";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { formAt } from "@/lib/core/catalog/locate";
import { aggregate } from "@/lib/core/records/aggregate";
import type { AggregateQuery } from "@/lib/core/records/aggregate-plan";
import { selectionShape } from "@/lib/core/records/query-schema";
import { FUNCTIONS, PERIODS } from "@/lib/core/records/tally";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainEmpty } from "@/mcp/pipeline/empty-answer";
import { seenInQuestion } from "@/mcp/pipeline/fields-read";
import { INCOMPLETE_REASONS } from "@/mcp/pipeline/incomplete-reasons";
import { forModel } from "@/mcp/pipeline/model-text";
import { resultRow } from "@/mcp/pipeline/result-rows";
import { fitting, RESULT_SIZE } from "@/mcp/pipeline/result-size";
import { touchScanned } from "@/mcp/pipeline/scan-touch";
import type { ToolContext } from "@/mcp/pipeline/tool";

/** More than can fit in a result, however short each is. */
const MOST_GROUPS = RESULT_SIZE / 20;

function hidesCurrency({ services, catalog }: ToolContext, query: AggregateQuery): boolean {
  const hasCurrency = (view: Catalog): boolean => formAt(view, query).fields.some(({ name }) => name === "CODE");
  const addsUp = query.measures.some(({ fn }) => fn !== "count");
  return addsUp && !hasCurrency(catalog) && hasCurrency(services.catalog.now() ?? catalog);
}

export const aggregateRecords = defineTool({
  name: "aggregate_records",
  title: "Total rows",
  access: "read",
  description:
    "Sum, average, count or find extremes over every matching row, in groups if wanted. To total a document's lines, name their fields through the subform anywhere, such as ORDERITEMS_SUBFORM.QPRICE, and narrow the documents by date. Unless exact is true, the figures cover only the rows read so far. Unless complete is true, more groups are left: give groups_cursor as cursor.",
  input: z.strictObject({
    ...selectionShape,
    group_by: z
      .array(z.strictObject({ field: z.string(), period: z.enum(PERIODS).optional() }))
      .max(10)
      .optional(),
    measures: z
      .array(z.strictObject({ fn: z.enum(FUNCTIONS), field: z.string().optional() }))
      .min(1)
      .max(20),
    top: z.int().min(1).optional().describe("Only the largest groups, by the first measure"),
  }),
  output: z.object({
    exact: z.boolean(),
    complete: z.boolean(),
    rows_read: z.int(),
    next_cursor: z.string().optional(),
    groups_cursor: z.string().optional(),
    groups: z.array(z.strictObject({ key: resultRow, values: resultRow })),
  }),
  quotesErp: true,
  fieldsRead: (query, context) => seenInQuestion(context, query),
  async run(query, context) {
    const { warn } = context;
    const { exact, rows_read, next_cursor, shortfall, currencies, ...totals } = await aggregate(
      context.queryContext,
      query,
    );
    const offered = totals.groups
      .slice(0, MOST_GROUPS)
      .map(({ key, values }) => ({ key: forModel(key, warn), values: forModel(values, warn) }));
    // One group is given even if it is too long, so that a cursor always moves on.
    const groups = offered.slice(0, fitting(offered, RESULT_SIZE).length || 1);
    const groups_cursor = totals.groupsCursor(groups.length);
    if (totals.isEmpty) (await explainEmpty(context.queryContext, query)).forEach(warn);
    if (shortfall) warn(`These figures cover only ${rows_read} rows. ${INCOMPLETE_REASONS[shortfall]}`);
    if (groups_cursor) {
      warn(
        `Only ${groups.length} of ${totals.groupCount} groups fit in this result. Call again with groups_cursor as cursor for the next ones, or use top.`,
      );
    }
    if (currencies.length > 1)
      warn(`These figures mix currencies (${currencies.join(", ")}). Group by CODE, or keep to one currency.`);
    if (hidesCurrency(context, query))
      warn("This role cannot see the rows' currency, so figures of money may mix currencies. Say so.");
    if (totals.rounded) warn("A figure has more than 15 digits, and its last ones may be rounded.");
    if (totals.countsLines !== undefined && query.measures.some(({ field }) => !field)) {
      warn(
        totals.countsLines
          ? "count is the number of lines, not of documents."
          : "count is the number of documents with a matching line.",
      );
    }
    touchScanned(context, query);
    return { exact, complete: !groups_cursor, rows_read, next_cursor, groups_cursor, groups };
  },
  status: ({ exact, complete }) => (exact && complete ? "done" : "partial"),
  summarize({ t, phase, rows, label, list }, query, output) {
    const measures = list(query.measures.map(({ fn, field = "" }) => t("measure", { fn, label: label(query, field) })));
    const groups =
      query.group_by?.map(({ field, period }) => (period ? t("period", { period }) : label(query, field))) ?? [];
    const what = groups.length > 0 ? t("groupedBy", { what: rows(query), groups: list(groups) }) : rows(query);
    return output && !output.exact ? t("totalSome", { measures, what }) : t("total", { phase, measures, what });
  },
});
