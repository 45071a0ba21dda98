import * as z from "zod";
import { withoutSuffix } from "@/lib/core/catalog/address";

// A few standard forms end in small letters: DOCUMENTS_P is goods receipts, and DOCUMENTS_p is projects.
const FORM = "[A-Z][A-Z0-9_]*(_[a-z]{1,2})?";
const FIELD = "[A-Z][A-Z0-9_]*";

export const formName = z
  .string()
  .regex(new RegExp(`^${FORM}$`), "must be a form's name in capitals, such as ORDERS")
  .overwrite(withoutSuffix);

export const fieldName = z
  .string()
  .regex(new RegExp(`^${FIELD}$`), "must be a field's name in capitals, such as PRICE");

/** A bare name means that field in every form. */
export const fieldPattern = z
  .string()
  .regex(new RegExp(`^(${FORM}\\.)?${FIELD}$`), "must be FIELD or FORM.FIELD in capitals, such as LOGPART.COST")
  .overwrite((pattern) => pattern.replace("_SUBFORM.", "."));

export const formOrField = z
  .string()
  .regex(new RegExp(`^${FORM}(\\.${FIELD})?$`), "must be FORM or FORM.FIELD in capitals, such as LOGPART.SPEC1")
  .overwrite((name) => name.replace(/_SUBFORM\b/, ""));

/** `names` are all that the field's form goes by: its own, and its entity type's. */
export function listsField(patterns: readonly string[], names: readonly string[], field: string): boolean {
  return patterns.includes(field) || names.some((name) => patterns.includes(`${name}.${field}`));
}
