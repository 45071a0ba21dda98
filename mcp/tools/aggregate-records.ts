import * as z from "zod";
import { type Catalog, createCatalog } from "@/lib/core/catalog/catalog";
import { formAt } from "@/lib/core/catalog/locate";
import type { AggregateQuery } from "@/lib/core/records/aggregate-plan";
import { selectionShape } from "@/lib/core/records/query-schema";
import { FUNCTIONS, PERIODS } from "@/lib/core/records/tally";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainConditions } from "@/mcp/pipeline/empty-answer";
import { seenInQuestion } from "@/mcp/pipeline/fields-read";
import { explainIncomplete } from "@/mcp/pipeline/incomplete-reasons";
import { forModel } from "@/mcp/pipeline/model-text";
import { resultRow } from "@/mcp/pipeline/result-rows";
import { fitting, RESULT_SIZE } from "@/mcp/pipeline/result-size";
import { touchScanned } from "@/mcp/pipeline/scan-touch";
import type { ToolContext } from "@/mcp/pipeline/tool-context";

/** More than can fit in a result, however short each is. */
const MOST_GROUPS = RESULT_SIZE / 20;

function hidesCurrency({ catalog }: ToolContext, query: AggregateQuery): boolean {
  const hasCurrency = (view: Catalog): boolean => formAt(view, query).fields.some(({ name }) => name === "CODE");
  const addsUp = query.measures.some(({ fn }) => fn !== "count");
  return addsUp && !hasCurrency(catalog) && hasCurrency(createCatalog(catalog.schema));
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
    const { warn, localize } = context;
    const { exact, rows_read, next_cursor, shortfall, currencies, ...totals } = await context.records.aggregate(query);
    const offered = totals.groups
      .slice(0, MOST_GROUPS)
      .map(({ key, values }) => ({ key: forModel(key, warn), values: forModel(values, warn) }));
    // One group is given even if it is too long, so that a cursor always moves on.
    const groups = offered.slice(0, fitting(offered, RESULT_SIZE).length || 1);
    const groups_cursor = totals.groupsCursor(groups.length);
    (await explainConditions(context, query, totals.isEmpty)).forEach(warn);
    if (shortfall) warn(localize("partial", { count: rows_read, why: explainIncomplete(shortfall) }));
    if (groups_cursor) {
      warn(localize("moreGroups", { shown: groups.length, all: totals.groupCount }));
    }
    if (currencies.length > 1) warn(localize("mixed", { currencies: currencies.join(", ") }));
    if (hidesCurrency(context, query)) warn(localize("currencyHidden"));
    if (totals.rounded) warn(localize("rounded"));
    if (totals.countsLines !== undefined && query.measures.some(({ field }) => !field)) {
      warn(totals.countsLines ? localize("countsLines") : localize("countsDocuments"));
    }
    touchScanned(context, query);
    return { exact, complete: !groups_cursor, rows_read, next_cursor, groups_cursor, groups };
  },
  status: ({ exact, complete }) => (exact && complete ? "done" : "partial"),
  messages: {
    en: {
      ability: "Work out totals and averages",
      call: "{phase, select, running {Working out} done {Worked out} other {Tried to work out}} {measures} for {what}",
      some: "Worked out {measures} for only some of the {what}",
      measure:
        "{fn, select, sum {the sum of {label}} avg {the average {label}} min {the lowest {label}} max {the highest {label}} other {the count}}",
      groupedBy: "{what}, by {groups}",
      period: "{period, select, day {day} month {month} quarter {quarter} other {year}}",
      partial: "These figures cover only {count} rows. {why}",
      moreGroups:
        "Only {shown} of {all} groups fit in this result. Call again with groups_cursor as cursor for the next ones, or use top.",
      mixed: "These figures mix currencies ({currencies}). Group by CODE, or keep to one currency.",
      currencyHidden: "This role cannot see the rows' currency, so figures of money may mix currencies. Say so.",
      rounded: "A figure has more than 15 digits, and its last ones may be rounded.",
      countsLines: "count is the number of lines, not of documents.",
      countsDocuments: "count is the number of documents with a matching line.",
    },
    he: {
      ability: "לחשב סכומים וממוצעים",
      call: "{phase, select, running {מחשב} done {חישב} other {ניסה לחשב}} {measures} עבור {what}",
      some: "חישב חלקית {measures} עבור {what}",
      measure:
        "{fn, select, sum {סכום של {label}} avg {ממוצע של {label}} min {מינימום של {label}} max {מקסימום של {label}} other {ספירה}}",
      groupedBy: "{what}, לפי {groups}",
      period: "{period, select, day {יום} month {חודש} quarter {רבעון} other {שנה}}",
      partial: "החישוב כולל רק {count, number} רשומות. {why}",
      moreGroups: "מוצגות רק {shown, number} מתוך {all, number} קבוצות.",
      mixed: "הסכומים מערבבים כמה מטבעות ({currencies}).",
      currencyHidden: "התפקיד הזה לא רואה את המטבע, ולכן ייתכן שהסכומים מערבבים כמה מטבעות.",
      rounded: "באחד המספרים יש יותר מ־15 ספרות, וייתכן שהאחרונות עוגלו.",
      countsLines: "הספירה היא של שורות, ולא של מסמכים.",
      countsDocuments: "הספירה היא של מסמכים שיש בהם שורה מתאימה.",
    },
  },
  summarize({ say, rows, label, list }, query, output) {
    const measures = list(
      query.measures.map(({ fn, field = "" }) => say("measure", { fn, label: label(query, field) })),
    );
    const groups =
      query.group_by?.map(({ field, period }) => (period ? say("period", { period }) : label(query, field))) ?? [];
    const what = groups.length > 0 ? say("groupedBy", { what: rows(query), groups: list(groups) }) : rows(query);
    return output && !output.exact ? say("some", { measures, what }) : say("call", { measures, what });
  },
});
