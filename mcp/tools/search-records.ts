import * as z from "zod";
import { formPathShape } from "@/lib/core/catalog/address";
import { MOST_SEARCHED, searchedFields } from "@/lib/core/records/search";
import { sayWithheld } from "@/lib/core/records/withheld";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { seenInRows } from "@/mcp/pipeline/fields-read";
import { explainIncomplete } from "@/mcp/pipeline/incomplete-reasons";
import { resultRow, resultRows } from "@/mcp/pipeline/result-rows";

const AGE_WORTH_SAYING_MS = 10_000;

const SHORTFALLS = {
  out_of_time: "Partial: time ran out before every row was searched. Call again with the same form to go on.",
  too_many: `Partial: only the first ${MOST_SEARCHED} rows were searched. Use query_records with conditions.`,
};

const GUESSES = {
  layout: "Nothing matches as typed. These match the same keys on the other keyboard layout (Hebrew or English).",
  slip: "Nothing matches as typed. These differ by a letter: check with the person before acting on one.",
};

export const searchRecords = defineTool({
  name: "search_records",
  title: "Search by name",
  access: "read",
  description:
    "Find a customer, vendor, part or other row by its name or code as a person says it: any word order, spelling or keyboard layout. Gives codes and names, best match first. If several fit, ask which.",
  input: z.strictObject({
    ...formPathShape,
    query: z.string().trim().min(1).max(200),
    limit: z.int().min(1).max(100).default(10),
  }),
  output: z.object({ complete: z.boolean(), rows: z.array(resultRow) }),
  quotesErp: true,
  fieldsRead: (query, context) => seenInRows(context, query, searchedFields),
  async run(query, context) {
    const { records, warn } = context;
    const found = await records.search(query);
    const { rows } = await resultRows(context, found, []);
    const { guess, shortfall, matches, ageMs, fields, withheld } = found;
    if (withheld.length > 0) warn(sayWithheld(found.formPath.form, withheld));
    if (guess) warn(GUESSES[guess]);
    if (shortfall === "out_of_time" || shortfall === "too_many") warn(SHORTFALLS[shortfall]);
    else if (shortfall) warn(explainIncomplete(shortfall));
    if (rows.length < matches)
      warn(`These are the best ${rows.length} of ${matches} matches. Add a word, or raise limit.`);
    if (matches === 0) warn(`No row searched has all these words in ${fields.join(", ")}. Try fewer words.`);
    if (ageMs > AGE_WORTH_SAYING_MS)
      warn(`The names were read ${Math.round(ageMs / 1000)} s ago. A change made in Priority since then is not here.`);
    return { complete: found.complete && rows.length === matches, rows };
  },
  status: ({ complete }) => (complete ? "done" : "partial"),
  messages: {
    en: {
      ability: "Find a customer or a part by its name",
      call: "{phase, select, running {Searching} done {Searched} other {Tried to search}} {form} for {query}",
    },
    he: {
      ability: "למצוא לקוח או פריט לפי שמו",
      call: "{phase, select, running {מחפש} done {חיפש} other {ניסה לחפש}} {query} במסך {form}",
    },
  },
  summarize: ({ say, quote, title }, query) => say("call", { form: title(query), query: quote(query.query) }),
});
