import type { Column, EntityType, FieldType, Schema } from "@/lib/core/catalog/schema";

export const NAMESPACE = "Priority.OData";

export const EDM_TYPES: Record<FieldType, string> = {
  text: "Edm.String",
  integer: "Edm.Int64",
  decimal: "Edm.Decimal",
  date: "Edm.DateTimeOffset",
  datetime: "Edm.DateTimeOffset",
};

/** A text form's APPEND and SIGNATURE say how to write. They are the only booleans that Priority has. */
export function isTextSwitch({ columns, key }: EntityType, name: string): boolean {
  return /^(APPEND|SIGNATURE)$/.test(name) && key.length === 0 && columns.some((column) => column.name === "TEXT");
}

export function getEdmType(type: EntityType, column: Column): string {
  return isTextSwitch(type, column.name) ? "Edm.Boolean" : EDM_TYPES[column.type];
}

export const PERMISSIONS = "Org.OData.Core.V1.Permissions";

/** Every defined type that the forms lead to. */
export function reachableTypes(schema: Schema): EntityType[] {
  const names = new Set(schema.sets.values());
  const types: EntityType[] = [];
  for (const name of names) {
    const type = schema.type(name);
    if (!type) continue;
    types.push(type);
    for (const link of type.links) names.add(link.type);
  }
  return types;
}

export function listFacets({ maxLength, precision, scale }: Column): [string, number][] {
  const facets = Object.entries({ MaxLength: maxLength, Precision: precision, Scale: scale });
  return facets.filter((facet): facet is [string, number] => facet[1] !== undefined);
}

/** Priority's own annotations on a type, a link or a column. */
export function listAnnotations(
  item: Partial<Pick<Column, "label" | "mandatory" | "autoUnique">> & { type?: string },
): [string, string | true][] {
  const terms = {
    DateType: (item.type === "date" && "Date") || (item.type === "datetime" && "DateTime"),
    Description: item.label,
    Mandatory: item.mandatory,
    AutoUnique: item.autoUnique,
  };
  return Object.entries(terms).flatMap(([term, value]) => (value ? [[`${NAMESPACE}.${term}`, value]] : []));
}
