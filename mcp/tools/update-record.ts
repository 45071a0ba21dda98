import * as z from "zod";
import { formPathShape, keySchema } from "@/lib/core/catalog/address";
import { givenValues } from "@/lib/core/writes/intent";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { makeWrite, writeOptions, writingTool } from "@/mcp/pipeline/write-result";

export const updateRecord = defineTool({
  name: "update_record",
  title: "Change a row",
  description:
    "Change fields of one row. It may wait for a person's approval. Separate writes are not atomic: if one fails, the earlier ones stay saved, so tell the person which.",
  input: z.strictObject({
    ...formPathShape,
    key: keySchema.describe("Every key field; {} for a single-row subform"),
    values: givenValues.describe(
      'Only the fields to change, as JSON of their type: 1400, not "1400". TEXT replaces the text, unless APPEND is true',
    ),
    expect: givenValues.optional().describe("Values that you read, and that must still be there"),
    ...writeOptions,
  }),
  ...writingTool,
  overwrites: true,
  run: (input, context) => makeWrite(context, input),
  messages: {
    en: {
      ability: "Change an existing row",
    },
    he: {
      ability: "לעדכן שורה קיימת",
    },
  },
});
