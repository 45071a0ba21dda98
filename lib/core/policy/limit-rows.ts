import { withoutSuffix } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form, RowLimit } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import type { Schema } from "@/lib/core/catalog/schema";
import { Failure, isFailure, toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import { compileCondition } from "@/lib/core/records/condition";
import type { Condition } from "@/lib/core/records/query";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize, localizeName } from "@/lib/core/text/localize";
import type { Role } from "./roles";
import { fillReferences } from "./row-rules";
import { withSameData } from "./same-data";

function refusal(localizedMessage: Localized, hint: string): RowLimit {
  return {
    fields: [],
    where: [],
    refusal: toProblem(new Failure("not_allowed", localizedMessage, `Tell the person. ${hint}`)),
  };
}

/** A limit that cannot be applied gives no rows. */
function buildLimit(schema: Schema, role: Role, form: Form, conditions: readonly Condition[]): RowLimit {
  const about = { role: localizeName(role.name), form: nameOrLabel(form) };
  const filled = fillReferences(conditions, role.person ?? {});
  if ("lacks" in filled) {
    const message = localize("rows.lacksValue", { ...about, name: filled.lacks });
    return refusal(message, "They must connect as themselves, and an administrator must give them that value.");
  }
  const fields: RowLimit["fields"] = [];
  for (const condition of filled.where) {
    // From the schema, since a role can be limited by a field that it does not see.
    const column = schema.type(form.type)?.columns.find(({ name }) => name === condition.field);
    if (!column) {
      const message = localize("rows.noSuchField", { ...about, field: condition.field });
      return refusal(message, "The operator must correct the name in the profile.");
    }
    const shown = form.fields.find(({ name }) => name === column.name);
    const field = shown ?? { ...column, label: { en: column.name, he: isolated(column.name) } };
    try {
      compileCondition(field, condition);
    } catch (error) {
      if (!isFailure(error)) throw error;
      const message = localize("rows.unusable", { ...about, cause: localizeProblemMessage(error) });
      return refusal(message, "The operator must correct the profile, or the person's value.");
    }
    fields.push(field);
  }
  return { fields, where: filled.where };
}

/**
 * A catalogue whose forms carry a role's row limits, which `records/` adds to every read. A limit goes by entity type,
 * so it holds wherever that type is reached.
 */
export function limitRows<Base extends Catalog>(catalog: Base, schema: Schema, role: Role): Base {
  const rules = Object.entries(role.rows);
  if (rules.length === 0) return catalog;
  const limited = new WeakMap<Form, Form>();
  function withLimit(form: Form): Form {
    const conditions = rules.flatMap(([name, own]) =>
      name === form.name || (schema.sets.get(name) ?? name) === form.type ? own : [],
    );
    if (conditions.length === 0) return form;
    const known = limited.get(form) ?? { ...form, rowLimit: buildLimit(schema, role, form, conditions) };
    limited.set(form, known);
    return known;
  }
  return {
    ...catalog,
    form: (name) => withLimit(catalog.form(name)),
    subform: (parent, name) => withLimit(catalog.subform(parent, name)),
  };
}

/**
 * The forms and fields that show a limited form's rows under another name, such as the flat list of all orders' lines.
 * They are hidden from the role, unless it has `rows` for them too.
 */
export function hiddenByLimits(schema: Schema, { rows }: Pick<Role, "rows">): ReturnType<typeof withSameData> {
  const names = Object.keys(rows);
  const links = names.flatMap((name) => schema.type(schema.sets.get(name) ?? name)?.links ?? []);
  const reachedThroughLimit = [...names, ...links.map(({ property }) => withoutSuffix(property))];
  const { forms, fields } = withSameData({ forms: names, fields: [] });
  return { forms: forms.filter((name) => !reachedThroughLimit.includes(name)), fields };
}
