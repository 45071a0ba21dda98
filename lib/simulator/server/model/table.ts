import type { EntityType, Link } from "@/lib/core/catalog/schema";
import type { Ancestor, Company, StoredRow } from "./company";
import { unknownProperty } from "./reply";

/** The rows of a top-level form, or of one row's subform. */
export interface StoredRows {
  company: Company;
  ancestors: readonly Ancestor[];
  property: string;
  type: EntityType;
  single: boolean;
  rows: StoredRow[];
}

/** A schema may link to a type that it does not define. Such a subform has no columns and no rows. */
export function typeNamed(company: Company, name: string): EntityType {
  return company.schema.type(name) ?? { name, key: [], columns: [], links: [] };
}

export function getLink(type: EntityType, property: string): Link {
  const link = type.links.find((candidate) => candidate.property === property);
  if (!link) throw unknownProperty(property, type.name);
  return link;
}

export function formTable(company: Company, form: string): StoredRows | undefined {
  const type = company.schema.sets.get(form);
  if (type === undefined) return undefined;
  const rows = company.rows(form);
  return { company, ancestors: [], property: form, type: typeNamed(company, type), single: false, rows };
}

export function childTable(parent: StoredRows, row: StoredRow, property: string): StoredRows {
  const { company } = parent;
  const { type, single } = getLink(parent.type, property);
  const ancestors = [...parent.ancestors, { property: parent.property, row }];
  const rows = company.schema.type(type) ? company.children(ancestors, property) : [];
  return { company, ancestors, property, type: typeNamed(company, type), single, rows };
}

/** A subform's rows under all its parents, as the few installations that allow it serve them. */
export function flattenedTable(company: Company, subform: string): StoredRows | undefined {
  const property = `${subform}_SUBFORM`;
  for (const [form, type] of company.schema.sets) {
    const link = typeNamed(company, type).links.find((candidate) => candidate.property === property);
    const parents = link && formTable(company, form);
    if (!parents) continue;
    const rows = parents.rows.flatMap((row) => childTable(parents, row, property).rows);
    return {
      company,
      ancestors: [],
      property: subform,
      type: { ...typeNamed(company, link.type), links: [] },
      single: false,
      rows,
    };
  }
  return undefined;
}
