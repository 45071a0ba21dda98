import * as z from "zod";
import { selectionShape } from "@/lib/core/records/query-schema";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainConditions } from "@/mcp/pipeline/empty-answer";
import { seenInQuestion } from "@/mcp/pipeline/fields-read";
import { explainIncomplete } from "@/mcp/pipeline/incomplete-reasons";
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
    const { records, warn, localize } = context;
    const { shortfall, ...counted } = await records.count(selection);
    if (shortfall) warn(localize("atLeast", { count: counted.count, why: explainIncomplete(shortfall) }));
    (await explainConditions(context, selection, !shortfall && counted.count === 0)).forEach(warn);
    touchScanned(context, selection);
    return counted;
  },
  status: ({ exact }) => (exact ? "done" : "partial"),
  messages: {
    en: {
      ability: "Count rows",
      call: "{phase, select, running {Counting} done {Counted} other {Tried to count}} {what}",
      some: "Counted at least {what}",
      atLeast: "At least {count} rows match. {why}",
    },
    he: {
      ability: "לספור שורות",
      call: "{phase, select, running {סופר} done {ספר} other {ניסה לספור}} {what}",
      some: "ספר לפחות {what}",
      atLeast: "נמצאו לפחות {count, number} רשומות. {why}",
    },
  },
  summarize({ say, rows }, selection, output) {
    const what = rows(selection, output?.count);
    return output && !output.exact ? say("some", { what }) : say("call", { what });
  },
});
