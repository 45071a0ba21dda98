import { z } from "zod";
import { withoutSuffix } from "@/lib/core/catalog/catalog";

export const formName = z
  .string()
  .regex(/^[A-Z][A-Z0-9_]*$/, "must be a form's name in capitals, such as ORDERS")
  .overwrite(withoutSuffix);

export const fieldName = z.string().regex(/^[A-Z][A-Z0-9_]*$/, "must be a field's name in capitals, such as PRICE");

/** A bare name means that field in every form. */
export const fieldPattern = z
  .string()
  .regex(/^([A-Z][A-Z0-9_]*\.)?[A-Z][A-Z0-9_]*$/, "must be FIELD or FORM.FIELD in capitals, such as LOGPART.COST")
  .overwrite((pattern) => pattern.replace("_SUBFORM.", "."));

/** `names` are all that the field's form goes by: its own, and its entity type's. */
export function listsField(patterns: readonly string[], names: readonly string[], field: string): boolean {
  return patterns.includes(field) || names.some((name) => patterns.includes(`${name}.${field}`));
}
