import * as z from "zod";
import type { Row } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import { defaultFields } from "@/lib/core/catalog/default-fields";
import { formAt } from "@/lib/core/catalog/locate";
import { fieldNames } from "@/lib/core/records/page";
import { fieldList, MAX_LIMIT, orderBy, selectionShape } from "@/lib/core/records/query-schema";
import { isLineField } from "@/lib/core/records/selection-plan";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainConditions } from "@/mcp/pipeline/empty-answer";
import { seenInRows } from "@/mcp/pipeline/fields-read";
import { explainIncomplete } from "@/mcp/pipeline/incomplete-reasons";
import { resultRow, resultRows, subformNames } from "@/mcp/pipeline/result-rows";
import { withSubforms } from "../words/reading";

export const queryRecords = defineTool({
  name: "query_records",
  title: "Query rows",
  access: "read",
  description:
    "Read rows of a form. Values are literal strings: 100, 2026-03-15. To find a row by its name use search_records. contains ignores case; op in takes values. A condition on ORDERITEMS_SUBFORM.PARTNAME finds the rows with such a line. Unless complete is true more rows match: never count or add up a page, use count_records or aggregate_records.",
  input: z.strictObject({
    ...selectionShape,
    fields: fieldList.optional().describe("By default the main ones. The key always comes"),
    order_by: orderBy.optional(),
    subforms: subformNames,
    limit: z.int().min(1).max(MAX_LIMIT).default(50),
  }),
  output: z.object({ complete: z.boolean(), next_cursor: z.string().optional(), rows: z.array(resultRow) }),
  quotesErp: true,
  fieldsRead: (query, context) => seenInRows(context, query, defaultFields),
  async run(query, context) {
    const { catalog, records, warn } = context;
    const form = formAt(catalog, query);
    const subforms = [...new Set(query.subforms?.map((name) => catalog.subform(form, name)))];
    const mentioned = [query.where, query.any_of, query.order_by].flatMap(
      (list) => list?.map(({ field }) => field).filter((field) => !isLineField(field) && field !== FILE_FIELD) ?? [],
    );
    const fields = fieldNames(form, query.fields?.length ? query.fields : [...defaultFields(form), ...mentioned]);
    if (!query.fields?.length && fields.length < form.fields.length) {
      warn(`These are ${fields.length} of the form's ${form.fields.length} fields. Name others in fields.`);
    }

    const page = await records.openPage({ ...query, fields, omitWithheld: true });
    const { rows, whole } = await resultRows(context, { ...page, fields }, subforms);
    const { complete, next_cursor, shortfall, reordered } = page.close(rows.length);
    (await explainConditions(context, query, page.isEmpty)).forEach(warn);
    if (reordered)
      warn("Rows changed while the pages were read. Each comes once, but some here belong earlier in the order.");
    if (shortfall) warn(explainIncomplete(shortfall));
    else if (!complete)
      warn("These are not all the rows: call again with next_cursor. For how many there are, use count_records.");
    return { complete: complete && whole, next_cursor, rows };
  },
  status: ({ complete }) => (complete ? "done" : "partial"),
  messages: {
    en: {
      ability: "Search and read rows",
      call: "{phase, select, running {Reading} done {Read} other {Tried to read}} {what}",
      some: "Read {what}, and there may be more",
      none: "Found no {what}",
    },
    he: {
      ability: "לחפש ולקרוא שורות",
      call: "{phase, select, running {קורא} done {קרא} other {ניסה לקרוא}} {what}",
      some: "קרא {what}, וייתכן שיש עוד",
      none: "לא מצא {what}",
    },
  },
  summarize(words, query, output) {
    const { say } = words;
    if (output?.complete && output.rows.length === 0) return say("none", { what: words.rows(query) });
    const what = withSubforms(words, words.rows(query, output?.rows.length, output?.rows as Row[] | undefined), query);
    return output && !output.complete ? say("some", { what }) : say("call", { what });
  },
});
