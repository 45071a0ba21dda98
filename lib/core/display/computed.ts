import type { Field, Form } from "@/lib/core/catalog/form";

const FOLLOW_FROM_PRICES = ["TOTPRICE", "VATPRICE", "VPRICE", "VAT", "DISCOUNT"];

/**
 * An amount of a document or its line that follows from the quantities and prices. Priority's schema calls these
 * writable, and the simulator works them out again whatever is sent.
 */
export function isComputedAmount(form: Form, field: Field): boolean {
  return (
    FOLLOW_FROM_PRICES.includes(field.name) && form.fields.some(({ name, readOnly }) => name === "QPRICE" && readOnly)
  );
}
