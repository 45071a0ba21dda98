import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Company, StoredRow } from "../company";
import { fitRow } from "./fit";
import type { Draft, Subforms } from "./records/draft";

export type Books = Pick<Company, "rows" | "children">;

interface Origin {
  type: EntityType;
  subforms: Subforms | (() => Subforms);
}

/** Keeps drafts as rows in the shape of `schema`. A form's rows, and a row's subforms, are made on first use. */
export function openBooks(schema: Schema, draftsOf: (form: string) => Iterable<Draft>): Books {
  const forms = new Map<string, StoredRow[]>();
  const origins = new WeakMap<StoredRow, Origin>();

  function store(typeName: string | undefined, drafts: Iterable<Draft> = []): StoredRow[] {
    const type = schema.type(typeName ?? "");
    if (!type) return [];
    return Array.from(drafts, ({ values, subforms }) => {
      const row = { values: fitRow(type, values) };
      if (subforms) origins.set(row, { type, subforms });
      return row;
    });
  }

  function open(origin: Origin | undefined, property: string): StoredRow[] {
    const link = origin?.type.links.find((candidate) => candidate.property === property);
    if (!origin || !link) return [];
    if (typeof origin.subforms === "function") origin.subforms = origin.subforms();
    return store(link.type, origin.subforms[property.replace(/_SUBFORM$/, "")]);
  }

  return {
    rows(form) {
      const rows = forms.get(form) ?? store(schema.sets.get(form), draftsOf(form));
      forms.set(form, rows);
      return rows;
    },
    children(ancestors, property) {
      const parent = ancestors.at(-1)?.row;
      if (!parent) return [];
      parent.subforms ??= {};
      parent.subforms[property] ??= open(origins.get(parent), property);
      return parent.subforms[property];
    },
  };
}
