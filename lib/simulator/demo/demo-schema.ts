import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Language } from "@/lib/core/text/language";
import { CUSTOMER_FORMS } from "./forms/customers";
import { FINANCE_FORMS } from "./forms/finance";
import { INVENTORY_FORMS } from "./forms/inventory";
import { type FormNotation, type FormTable, parseColumns } from "./forms/notation";
import { PURCHASING_FORMS } from "./forms/purchasing";
import { SALES_FORMS } from "./forms/sales";
import { SETUP_FORMS } from "./forms/setup";

const FORMS: FormTable = {
  ...SALES_FORMS,
  ...CUSTOMER_FORMS,
  ...INVENTORY_FORMS,
  ...PURCHASING_FORMS,
  ...FINANCE_FORMS,
  ...SETUP_FORMS,
};

function entityType(name: string, { key, columns, subforms }: FormNotation, language: Language): EntityType {
  return {
    name,
    label: formTitle(name)?.[language],
    key: key ? key.split(" ") : [],
    columns: parseColumns(columns).map((column) => ({ ...column, label: columnLabel(name, column.name)?.[language] })),
    links: (subforms?.split(" ") ?? []).map((type) => ({
      property: `${type}_SUBFORM`,
      type,
      single: FORMS[type]?.key === "",
      label: formTitle(type)?.[language],
    })),
  };
}

export function isDemoForm(type: string): boolean {
  return Object.hasOwn(FORMS, type);
}

export function demoSchema(language: Language): Schema {
  const types = new Map(Object.entries(FORMS).map(([name, form]) => [name, entityType(name, form, language)]));
  const subforms = new Set([...types.values()].flatMap((type) => type.links.map((link) => link.type)));
  const sets = [...types.keys()].filter((name) => !subforms.has(name)).sort();
  return { sets: new Map(sets.map((name) => [name, name])), type: (name) => types.get(name) };
}
