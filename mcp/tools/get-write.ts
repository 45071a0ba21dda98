import { z } from "zod";
import { withDeadline } from "@/lib/core/odata/deadline";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { everyField, seenInWrite } from "@/mcp/pipeline/fields-read";
import { buildResult, isUnwritten, markAnswered, writeResult } from "@/mcp/pipeline/write-result";

const APPROVAL_WAIT_MS = 10_000;

export const getWrite = defineTool({
  name: "get_write",
  title: "Check on a write",
  access: "read",
  description:
    "Get a write's result as it now is. It waits a few seconds for an approval, and looks up a write whose outcome is unknown.",
  input: z.strictObject({ write_id: z.string().max(100) }),
  output: writeResult,
  quotesErp: true,
  fieldsRead({ write_id }, context) {
    const write = context.services.writes.get(write_id, context.caller.tokenId);
    return seenInWrite(context, write, {
      own: everyField,
      subforms: write.subforms.map(({ form, rows }) => [form, rows]),
    });
  },
  async run({ write_id }, context) {
    const { writes, timeLimitMs } = context.services;
    const { status } = writes.get(write_id, context.caller.tokenId);
    const ms = status === "pending_approval" ? APPROVAL_WAIT_MS : timeLimitMs;
    const write = await withDeadline(ms, context.queryContext.requestOptions.signal, (signal) =>
      writes.follow(write_id, signal),
    );
    return buildResult(context, write);
  },
  isError: isUnwritten,
  onAnswered: markAnswered,
  summarize: ({ t, phase }, _, output) => t("getWrite", { status: output?.status ?? phase }),
});
