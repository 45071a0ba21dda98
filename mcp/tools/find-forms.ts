import * as z from "zod";
import { leadsShape, listLeads } from "@/mcp/pipeline/analysis-result";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { wordings } from "@/mcp/pipeline/labelled";

const MAX_FORMS = 20;

const found = z.strictObject({
  form: z.string(),
  title: z.string(),
  title_he: z.string().optional(),
  title_en: z.string().optional(),
  availability: z.enum(["open", "closed", "unknown"]),
});

export const findForms = defineTool({
  name: "find_forms",
  title: "Find forms",
  access: "read",
  description:
    "Find Priority forms (screens) by words of a title or a field's label, in Hebrew or English. Start here. A closed form cannot be read until an administrator opens it. Priority's API only reads and edits rows: it cannot post or close documents, run MRP, close a month, make reports, print, make bank (Masav) files, transmit to the tax authority, or delete.",
  input: z.strictObject({ query: z.string().max(500).describe("Such as: sales orders, ספקים") }),
  output: z.object({ forms: z.array(found), ...leadsShape }),
  quotesErp: true,
  fieldsRead: () => [],
  run({ query }, { catalog, analysis, availability, warn }) {
    const all = catalog.search(query);
    if (all.length > MAX_FORMS) warn(`These are the best ${MAX_FORMS} of ${all.length} forms that match.`);
    if (catalog.schema.partial)
      warn(
        "Priority has not sent its whole schema, so only the usual forms were searched. Others open by their names.",
      );
    if (all.length === 0) warn("No form matches. Try another word, or the other language.");
    const forms = all.slice(0, MAX_FORMS).map(({ form, title }) => {
      const { main, he, en } = wordings(title);
      return { form, title: main, title_he: he, title_en: en, availability: availability.of(form) };
    });
    return { forms, see_also: listLeads(analysis.list({ query })) };
  },
  messages: {
    en: {
      ability: "Find a form by its name",
      call: "{phase, select, running {Looking for} done {Looked for} other {Tried to find}} forms about {query}",
    },
    he: {
      ability: "למצוא מסך לפי שמו",
      call: "{phase, select, running {מחפש} done {חיפש} other {ניסה לחפש}} מסכים בנושא {query}",
    },
  },
  summarize: ({ say, quote }, { query }) => say("call", { query: quote(query) }),
});
