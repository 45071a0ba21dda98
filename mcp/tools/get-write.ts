import * as z from "zod";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { everyField, seenInWrite } from "@/mcp/pipeline/fields-read";
import { buildResult, isUnwritten, markAnswered, writeResult } from "@/mcp/pipeline/write-result";

export const getWrite = defineTool({
  name: "get_write",
  title: "Check on a write",
  access: "read",
  group: "writing",
  description:
    "Get a write's result as it now is. It waits a few seconds for an approval, and looks up a write whose outcome is unknown.",
  input: z.strictObject({ write_id: z.string().max(100) }),
  output: writeResult,
  quotesErp: true,
  fieldsRead({ write_id }, context) {
    const write = context.writes.get(write_id);
    return seenInWrite(context, write, {
      own: everyField,
      subforms: write.subforms.map(({ form, rows }) => [form, rows]),
    });
  },
  run: async ({ write_id }, context) => buildResult(context, await context.writes.follow(write_id)),
  isError: isUnwritten,
  onAnswered: markAnswered,
  messages: {
    en: {
      ability: "Check what became of its own change",
      call: "{status, select, running {Checking on its write} failed {Tried to check on a write} pending_approval {Checked on its write: still waiting for approval} written {Checked on its write: it is saved} partly_written {Checked on its write: only part is saved} sending {Checked on its write: still being sent} unknown {Checked on its write: the outcome is not known yet} other {Checked on its write: nothing was saved}}",
    },
    he: {
      ability: "לבדוק מה קרה לשינוי שביקש",
      call: "{status, select, running {בודק מה עלה בגורל השינוי} failed {ניסה לבדוק מצב של שינוי} pending_approval {בדק את השינוי: עדיין ממתין לאישור} written {בדק את השינוי: נשמר} partly_written {בדק את השינוי: נשמר רק חלק} sending {בדק את השינוי: עדיין נשלח} unknown {בדק את השינוי: התוצאה עדיין לא ידועה} other {בדק את השינוי: לא נשמר דבר}}",
    },
  },
  summarize: ({ say, phase }, _, output) => say("call", { status: output?.status ?? phase }),
});
