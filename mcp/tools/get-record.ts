import { z } from "zod";
import { keySchema, placeShape, type Row } from "@/lib/catalog/address";
import { locate } from "@/lib/catalog/locate";
import { fieldList } from "@/lib/records/query-schema";
import { readRecord } from "@/lib/records/record";
import { defineTool } from "../define-tool";
import { resultRow, resultRows, subformNames } from "../result-rows";
import { everyField, seenInRows } from "../sightings";
import { withSubforms } from "../words/reading";

export const getRecord = defineTool({
  name: "get_record",
  title: "Get one row",
  access: "read",
  description: "Read one row by its key, with all its fields or the named ones.",
  input: z.strictObject({
    ...placeShape,
    key: keySchema.describe('Every key field, such as {"ORDNAME":"SO26000001"}'),
    fields: fieldList.optional(),
    subforms: subformNames,
  }),
  output: z.object({ record: resultRow }),
  quotesErp: true,
  fieldsRead: (address, context) => seenInRows(context, address, everyField),
  async run(address, context) {
    const place = locate(context.catalog, address);
    const subforms = [...new Set(address.subforms?.map((name) => context.catalog.subform(place.form, name)))];
    const row = await readRecord(context.reading, {
      ...address,
      fields: address.fields?.length ? address.fields : undefined,
    });
    const { rows } = await resultRows(context, { place, rows: [row], fields: Object.keys(row) }, subforms);
    return { record: rows[0] ?? row };
  },
  tell: (words, address, output) =>
    words.t("read", {
      phase: words.phase,
      what: withSubforms(words, words.row(address, address.key, output?.record as Row | undefined), address),
    }),
});
