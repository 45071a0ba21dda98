import { withoutSuffix } from "@/lib/core/catalog/address";
import type { EntityType, Link, Schema } from "@/lib/core/catalog/schema";
import type { Role } from "./roles";
import { withSameData } from "./same-data";

type Sight = Pick<Role, "forms"> & Partial<Pick<Role, "hiddenForms" | "hiddenFields">>;

/** Every type that a form or a subform has. It reads the whole schema. */
export function everyType(schema: Schema): EntityType[] {
  const names = new Set(schema.sets.values());
  for (const name of names) for (const link of schema.type(name)?.links ?? []) names.add(link.type);
  return [...names].flatMap((name) => schema.type(name) ?? []);
}

/** The entity types that a form's or a subform's name stands for. */
export function typesNamed(schema: Schema, name: string): string[] {
  const type = schema.sets.get(name) ?? schema.type(name)?.name;
  if (type) return [type];
  const links = everyType(schema).flatMap(({ links }) => links);
  return links.filter(({ property }) => withoutSuffix(property) === name).map((link) => link.type);
}

/**
 * The schema as if the tenant had nothing else. Hiding goes by entity type, so it holds wherever that type is reached,
 * and no code above the schema can tell a hidden name from a wrong one.
 */
export function narrowSchema(schema: Schema, { forms, hiddenForms = [], hiddenFields = [] }: Sight): Schema {
  const hidden = withSameData({ forms: hiddenForms, fields: hiddenFields });
  const listed = new Set(forms?.map((name) => schema.sets.get(name)));
  const unlisted = forms ? [...schema.sets.values()].filter((type) => !listed.has(type)) : [];
  const hiddenTypes = new Set([...unlisted, ...hidden.forms.flatMap((name) => typesNamed(schema, name))]);
  const hiddenColumns = new Set(
    hidden.fields.flatMap((pattern) => {
      const [form = "", field] = pattern.split(".");
      return field ? typesNamed(schema, form).map((type) => `${type}.${field}`) : pattern;
    }),
  );
  const hides = (type: string, column: string): boolean =>
    hiddenColumns.has(column) || hiddenColumns.has(`${type}.${column}`);

  // Every row carries its key, so a form whose key is hidden cannot be shown at all.
  function isShown(type: string, single: boolean): boolean {
    if (hiddenTypes.has(type)) return false;
    return single || hiddenColumns.size === 0 || !schema.type(type)?.key.some((column) => hides(type, column));
  }
  const leadsOn = ({ property, type, single }: Link): boolean =>
    !hidden.forms.includes(withoutSuffix(property)) && isShown(type, single);

  return {
    sets: new Map([...schema.sets].filter(([name, type]) => (forms?.includes(name) ?? true) && isShown(type, false))),
    type(name) {
      const type = schema.type(name);
      if (!type) return undefined;
      const columns = type.columns.filter((column) => !hides(name, column.name));
      return { ...type, columns, links: type.links.filter(leadsOn) };
    },
  };
}
