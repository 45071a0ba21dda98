import * as z from "zod";
import { type FormPath, formPathShape } from "@/lib/core/catalog/address";
import type { Field, Label } from "@/lib/core/catalog/form";
import { formAt } from "@/lib/core/catalog/locate";
import { matching } from "@/lib/core/catalog/search";
import { canMail } from "@/lib/core/policy/roles";
import { type StatusSource, statusSources } from "@/lib/core/records/statuses";
import { sayWithheld } from "@/lib/core/records/withheld";
import { leadsShape, listLeads } from "@/mcp/pipeline/analysis-result";
import { defineTool } from "@/mcp/pipeline/define-tool";
import { seenInQuestion } from "@/mcp/pipeline/fields-read";
import { wordings } from "@/mcp/pipeline/labelled";
import { cutText } from "@/mcp/pipeline/model-text";
import { fitting, RESULT_SIZE } from "@/mcp/pipeline/result-size";
import type { ToolContext } from "@/mcp/pipeline/tool-context";

const named = z.strictObject({
  name: z.string(),
  label: z.string(),
  label_he: z.string().optional(),
  label_en: z.string().optional(),
});
const flag = z.boolean().optional();
const field = named.extend({
  type: z.enum(["text", "integer", "decimal", "date", "datetime"]),
  max_length: z.int().optional(),
  scale: z.int().optional(),
  read_only: flag,
  mandatory: flag,
  values: z.array(z.string()).optional(),
  may_have_other_values: flag,
});

function naming(name: string, label: Label): z.output<typeof named> {
  const { main, he, en } = wordings(label);
  return { name, label: main, label_he: he === name ? undefined : he, label_en: en };
}

function described({ name, label, type, maxLength, scale, readOnly, mandatory }: Field): z.output<typeof field> {
  return {
    ...naming(name, label),
    type,
    max_length: maxLength,
    scale,
    read_only: readOnly || undefined,
    mandatory: mandatory || undefined,
  };
}

/** Reading a document's own rows would close a role's mail, which a look at its fields must not do. */
function offeredStatuses({ catalog, caller }: ToolContext, formPath: FormPath): StatusSource[] {
  return statusSources(catalog, formAt(catalog, formPath)).filter(({ isList }) => isList || !canMail(caller.role));
}

export const describeForm = defineTool({
  name: "describe_form",
  title: "Describe a form",
  access: "read",
  description:
    "List a form's key, fields and subforms. Use it before naming a field: names differ between companies. A yes/no field is text, Y or empty. A status comes with its values where they can be read. For a subform give parents; their keys may be {}.",
  input: z.strictObject({
    ...formPathShape,
    query: z.string().max(500).optional().describe("Only fields and subforms with one of these words"),
  }),
  output: z.object({
    form: z.string(),
    title: z.string(),
    key: z.array(z.string()),
    fields: z.array(field),
    subforms: z.array(named.extend({ single: flag })),
    ...leadsShape,
  }),
  quotesErp: true,
  fieldsRead: (formPath, context) =>
    offeredStatuses(context, formPath).flatMap(({ form, code }) =>
      seenInQuestion(context, { parents: [], form, where: [{ field: code }] }),
    ),
  async run({ query, ...formPath }, context) {
    const { catalog, analysis, records, availability, warn } = context;
    const form = formAt(catalog, formPath);
    const subforms = form.subforms.map(({ property, title, single }) => ({ name: property, label: title, single }));
    const wanted = query ? matching(form.fields, query) : form.fields;
    const statuses = new Map<string, Partial<z.output<typeof field>>>();
    for (const source of offeredStatuses(context, formPath)) {
      if (!wanted.some(({ name }) => name === source.field) || availability.of(source.form) === "closed") continue;
      const values = await records.statuses(source);
      if (values?.length) statuses.set(source.field, { values, may_have_other_values: !source.isList || undefined });
    }
    const wantedSubforms = query ? matching(subforms, query) : subforms;
    const shownSubforms = fitting(
      wantedSubforms.map(({ name, label, single }) => ({ ...naming(name, label), single: single || undefined })),
      RESULT_SIZE / 2,
    );
    const fields = fitting(
      wanted.map((one) => ({ ...described(one), ...statuses.get(one.name) })),
      RESULT_SIZE - JSON.stringify(shownSubforms).length,
    );
    const unfitted = [...wanted.slice(fields.length), ...wantedSubforms.slice(shownSubforms.length)];
    const names = unfitted.map(({ name }) => name).join(" ");
    if (names) warn(`These did not fit; give some as query to have them described: ${cutText(names)}`);
    if (fields.length < form.fields.length)
      warn(`These are ${fields.length} of its ${form.fields.length} fields. Change the query to see others.`);
    const withheld = wanted.filter((one) => one.withheld).map(({ name }) => name);
    if (withheld.length > 0) warn(sayWithheld(form, withheld));
    if (availability.of(formPath.parents[0]?.form ?? form.name) === "closed")
      warn("This form was closed for the API when it was last tried.");
    return {
      form: form.name,
      title: wordings(form.title).main,
      key: form.key,
      fields,
      subforms: shownSubforms,
      see_also: listLeads(analysis.list({ form: formPath.parents[0]?.form ?? form.name })),
    };
  },
  messages: {
    en: {
      ability: "See which fields a form has",
      call: "{phase, select, running {Checking} done {Checked} other {Tried to check}} the fields of {title}",
    },
    he: {
      ability: "לראות אילו שדות יש במסך",
      call: "{phase, select, running {בודק} done {בדק} other {ניסה לבדוק}} אילו שדות יש במסך {title}",
    },
  },
  summarize: ({ say, title }, formPath) => say("call", { title: title(formPath) }),
});
