import type { Key } from "@/lib/core/catalog/address";
import type { Catalog, ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { locate, toFormPath } from "@/lib/core/catalog/locate";

/** The values as the caller gave them, which need not have been checked. */
export interface ProposedRow {
  values: Record<string, unknown>;
  children?: readonly { form: Form; rows: readonly ProposedRow[] }[];
}

export type ProposedWrite = ProposedRow & { formPath: ResolvedFormPath } & (
    | { action: "create" }
    | { action: "update"; key: Key }
  );

export interface WrittenRow {
  /** From the top-level form down to the row's own. */
  path: Form[];
  form: Form;
  values: Record<string, unknown>;
}

function withDescendants(above: Form[], form: Form, { values, children = [] }: ProposedRow): WrittenRow[] {
  const path = [...above, form];
  const below = children.flatMap((child) => child.rows.flatMap((row) => withDescendants(path, child.form, row)));
  return [{ path, form, values }, ...below];
}

/** Each row that a write would create or change. */
export function listWrittenRows(write: ProposedWrite): WrittenRow[] {
  const above = write.formPath.parents.map(({ form }) => form);
  return withDescendants(above, write.formPath.form, write);
}

/** The write with its forms as `catalog` has them. Its author's carry the role's limits, and lack its hidden fields. */
export function relocate(catalog: Catalog, write: ProposedWrite): ProposedWrite {
  const withForms = (parent: Form, row: ProposedRow): ProposedRow => ({
    ...row,
    children: row.children?.map(({ form: { name }, rows }) => {
      const form = catalog.subform(parent, name);
      return { form, rows: rows.map((child) => withForms(form, child)) };
    }),
  });
  const formPath = locate(catalog, toFormPath(write.formPath));
  return { ...write, ...withForms(formPath.form, write), formPath };
}

export function isNamed(form: Form, names: readonly string[]): boolean {
  return names.includes(form.name) || names.includes(form.type);
}
