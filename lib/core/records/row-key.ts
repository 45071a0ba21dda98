import type { Key, Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField } from "@/lib/core/catalog/locate";
import { comparable } from "@/lib/core/catalog/values";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Condition } from "./query";

export function keyConditions(form: Form, key: Key): Condition[] {
  return form.key.map((field) => ({ field, op: "eq", value: key[field] ?? "" }));
}

/** To the letter: a condition would also take another spelling, and an address names one row. */
export function hasKey(form: Form, row: Row, key: Key): boolean {
  return form.key.every((name) => {
    const field = getField(form, name);
    return comparable(field, row[name]) === comparable(field, key[name]);
  });
}

/** A row outside the caller's limit gets the same words as one that does not exist. */
export function noSuchRow({ parents, form }: ResolvedFormPath, key: Key): Failure {
  const orParent = parents.length > 0 ? ", or a row above it does not exist" : "";
  const limited = form.rowLimit ? " This role sees only some of this form's rows." : "";
  return new Failure(
    "not_found",
    localize("errors.noSuchRow", { form: nameOrLabel(form), key: JSON.stringify(key), orParent }),
    `Check the key, or search for the row with query_records.${limited}`,
  );
}
