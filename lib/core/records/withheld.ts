import type { Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { Failure } from "@/lib/core/errors/failure";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

/** The columns that no row has. Priority sends a blank as null, and leaves out what the API user may not see. */
export function findWithheld(rows: readonly Row[], names: readonly string[]): string[] {
  return rows.length > 0 ? names.filter((name) => rows.every((row) => row[name] === undefined)) : [];
}

/** The named columns that a row came with. A withheld one stays out, since null would say that it is blank. */
export function projectSent(row: Row, names: readonly string[]): Row {
  return Object.fromEntries(names.filter((name) => name in row).map((name) => [name, row[name] ?? null]));
}

/** Those worth asking for: a tenant may refuse a `$select` that names a column which it withholds. */
export function notWithheld({ fields }: Form, names: readonly string[]): string[] {
  return names.filter((name) => !fields.some((field) => field.withheld && field.name === name));
}

export function sayWithheld(form: Form, names: readonly string[]): Localized {
  const labels = form.fields.filter(({ name }) => names.includes(name)).map(nameOrLabel);
  const fields = localized((language) => labels.map((label) => label[language]).join(", ") || names.join(", "));
  return localize("tenant.withheld", { form: nameOrLabel(form), fields });
}

/** It tells the columns, for a reader that can do without them. */
export class WithheldFailure extends Failure {
  readonly form: Form;
  readonly columns: string[];

  constructor(form: Form, columns: string[]) {
    const hint = "Ask without it. A Priority administrator can give the API user the right to see it.";
    super("erp_refused", sayWithheld(form, columns), hint);
    this.form = form;
    this.columns = columns;
  }
}

export function checkNotWithheld(form: Form, rows: readonly Row[], names: readonly string[]): void {
  const withheld = findWithheld(rows, names);
  if (withheld.length > 0) throw new WithheldFailure(form, withheld);
}
