import type { Column, EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Company, StoredRow } from "@/lib/simulator/server/model/company";
import { toEdmx } from "@/lib/simulator/server/schema/csdl-xml";

/** A currency and a flag are known by their lengths. */
const LENGTHS: Record<string, number> = { CODE: 3, BOOLCLOSED: 1 };

export function column(name: string, type: Column["type"] = "text", more: Partial<Column> = {}): Column {
  return { name, type, readOnly: false, mandatory: false, autoUnique: false, ...more };
}

export function link(type: string) {
  return { property: `${type}_SUBFORM`, type, single: type.endsWith("TEXT") };
}

export function entity(
  name: string,
  key: string[],
  columns: Record<string, Column["type"]>,
  subforms: string[] = [],
): EntityType {
  return {
    name,
    key,
    columns: Object.entries(columns).map(([field, type]) =>
      column(field, type, { scale: type === "decimal" ? 2 : undefined, maxLength: LENGTHS[field] }),
    ),
    links: subforms.map(link),
  };
}

/** A company with exactly these rows. The forms that have rows are its top-level ones. */
export function smallCompany(types: EntityType[], rows: Record<string, StoredRow[]>, closed: string[] = []): Company {
  const schema: Schema = {
    sets: new Map(Object.keys(rows).map((name) => [name, name])),
    type: (name) => types.find((type) => type.name === name),
  };
  return companyOf(schema, rows, closed);
}

export function companyOf(schema: Schema, rows: Record<string, StoredRow[]>, closed: string[]): Company {
  return {
    title: "Test",
    schema,
    metadata: () => ({ contentType: "application/xml", body: toEdmx(schema) }),
    closedForms: new Set(closed),
    rows: (form) => rows[form] ?? [],
    children(ancestors, property) {
      const row = ancestors.at(-1)?.row ?? { values: {} };
      row.subforms ??= {};
      row.subforms[property] ??= [];
      return row.subforms[property];
    },
  };
}
