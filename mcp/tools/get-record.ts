import * as z from "zod";
import { formPathShape, keySchema, type Row } from "@/lib/core/catalog/address";
import { FILE_FIELD, recordFields } from "@/lib/core/catalog/content";
import { locate } from "@/lib/core/catalog/locate";
import { Failure, isFailure, toProblem } from "@/lib/core/errors/failure";
import { fieldNames } from "@/lib/core/records/page";
import { fieldList } from "@/lib/core/records/query-schema";
import { keyConditions } from "@/lib/core/records/row-key";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { explainConditions } from "@/mcp/pipeline/empty-answer";
import { everyField, seenInRows } from "@/mcp/pipeline/fields-read";
import { resultRow, resultRows, subformNames } from "@/mcp/pipeline/result-rows";
import { withSubforms } from "../words/reading";

export const getRecord = defineTool({
  name: "get_record",
  title: "Get one row",
  access: "read",
  description: "Read one row by its key, with all its fields or the named ones.",
  input: z.strictObject({
    ...formPathShape,
    key: keySchema.describe('Every key field, such as {"ORDNAME":"SO26000001"}'),
    fields: fieldList.optional(),
    subforms: subformNames,
  }),
  output: z.object({ record: resultRow }),
  quotesErp: true,
  fieldsRead: (address, context) => seenInRows(context, address, everyField),
  async run(address, context) {
    const formPath = locate(context.catalog, address);
    const subforms = [...new Set(address.subforms?.map((name) => context.catalog.subform(formPath.form, name)))];
    const byDefault = recordFields(formPath.form);
    const fields = address.fields?.length ? address.fields : byDefault;
    if (fields && fields === byDefault)
      context.warn(`${FILE_FIELD} may hold a file, and is read only if named in fields.`);
    const row = await context.records.get({ ...address, fields, omitWithheld: true }).catch(async (error) => {
      if (!isFailure(error, "not_found")) throw error;
      const where = keyConditions(formPath.form, address.key);
      const sentences = await explainConditions(context, { ...address, where }, true);
      throw Failure.from({ ...toProblem(error), hint: [...sentences.map(({ en }) => en), error.hint].join(" ") });
    });
    const { rows } = await resultRows(
      context,
      { formPath, rows: [row], fields: fieldNames(formPath.form, fields) },
      subforms,
    );
    return { record: rows[0] ?? row };
  },
  messages: {
    en: {
      ability: "Read one row",
      call: "{phase, select, running {Reading} done {Read} other {Tried to read}} {what}",
    },
    he: {
      ability: "לקרוא שורה אחת",
      call: "{phase, select, running {קורא} done {קרא} other {ניסה לקרוא}} {what}",
    },
  },
  summarize: (words, address, output) =>
    words.say("call", {
      what: withSubforms(words, words.row(address, address.key, output?.record as Row | undefined), address),
    }),
});
