import { z } from "zod";
import { count } from "@/lib/core/records/aggregate";
import { selectionShape } from "@/lib/core/records/query-schema";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainEmpty } from "@/mcp/pipeline/empty-answer";
import { seenInQuestion } from "@/mcp/pipeline/fields-read";
import { INCOMPLETE_REASONS } from "@/mcp/pipeline/incomplete-reasons";
import { touchScanned } from "@/mcp/pipeline/scan-touch";

export const countRecords = defineTool({
  name: "count_records",
  title: "Count rows",
  access: "read",
  description:
    "Count a form's rows. Use it for every 'how many': the length of a page is not a count. Unless exact is true, the count is only a lower bound.",
  input: z.strictObject(selectionShape),
  output: z.object({ count: z.int(), exact: z.boolean(), next_cursor: z.string().optional() }),
  quotesErp: false,
  fieldsRead: (selection, context) => seenInQuestion(context, selection),
  async run(selection, context) {
    const { shortfall, ...counted } = await count(context.queryContext, selection);
    if (shortfall) context.warn(`At least ${counted.count} rows match. ${INCOMPLETE_REASONS[shortfall]}`);
    else if (counted.count === 0) (await explainEmpty(context.queryContext, selection)).forEach(context.warn);
    touchScanned(context, selection);
    return counted;
  },
  status: ({ exact }) => (exact ? "done" : "partial"),
  summarize({ t, phase, rows }, selection, output) {
    const what = rows(selection, output?.count);
    return output && !output.exact ? t("countSome", { what }) : t("count", { phase, what });
  },
});
