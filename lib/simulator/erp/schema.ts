import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Language } from "@/lib/core/text/language";
import { type FormSpec, parseColumns } from "./form";

function entityType({ name, key, columns, subforms = [] }: FormSpec, language: Language): EntityType {
  return {
    name,
    label: formTitle(name)?.[language],
    key: key ? key.split(" ") : [],
    columns: parseColumns(columns).map((column) => ({ ...column, label: columnLabel(name, column.name)?.[language] })),
    links: subforms.map((subform) => ({
      property: `${subform.name}_SUBFORM`,
      type: subform.name,
      single: subform.key === "",
      label: formTitle(subform.name)?.[language],
    })),
  };
}

/** The `$metadata` that these top-level forms declare. */
export function declareSchema(forms: ReadonlyMap<string, FormSpec>, language: Language): Schema {
  const types = new Map<string, EntityType>();
  function declare(form: FormSpec): void {
    if (!types.has(form.name)) types.set(form.name, entityType(form, language));
    form.subforms?.forEach(declare);
  }
  forms.forEach(declare);
  return { sets: new Map([...forms.keys()].sort().map((name) => [name, name])), type: (name) => types.get(name) };
}
