import * as z from "zod";
import { formPathShape } from "@/lib/core/catalog/address";
import { givenValues } from "@/lib/core/writes/intent";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { makeWrite, writeOptions, writingTool } from "@/mcp/pipeline/write-result";

export const createRecord = defineTool({
  name: "create_record",
  title: "Create a row",
  description:
    "Create a row, with its subforms' rows, or add a row under parents. It may wait for a person's approval. Separate writes are not atomic, and nothing can be deleted. Unless the status is written, read the warnings before you call again.",
  input: z.strictObject({
    ...formPathShape,
    values: givenValues.describe(
      'JSON of each field\'s type: 1400, not "1400". A text subform takes TEXT; an attachment, a data: URI in EXTFILENAME',
    ),
    subforms: z
      .record(z.string(), z.array(givenValues).max(500))
      .optional()
      .describe('Such as {"ORDERITEMS":[{"PARTNAME":"P1","TQUANT":2}]}'),
    ...writeOptions,
  }),
  ...writingTool,
  run: (input, context) => makeWrite(context, input),
  messages: {
    en: {
      ability: "Create a row, such as an order",
    },
    he: {
      ability: "ליצור שורה, למשל הזמנה",
    },
  },
});
