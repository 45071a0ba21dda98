import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { FieldType } from "./schema";

/** `Collection(Priority.OData.ORDERS)` gives ORDERS. */
export function bareName(qualified: string): string {
  return qualified.replace(/^.*\.|\)$/g, "");
}

export function fieldType(edmType: string, dateType: unknown): FieldType {
  if (/^Edm\.(Int\d+|S?Byte)$/.test(edmType)) return "integer";
  if (/^Edm\.(Decimal|Double|Single)$/.test(edmType)) return "decimal";
  if (edmType === "Edm.DateTimeOffset") return dateType === "Date" ? "date" : "datetime";
  return "text";
}

/** A facet may be missing, or a word such as `max` or `variable`. */
export function facet(declared: unknown): number | undefined {
  return /^\d+$/.test(String(declared)) ? Number(declared) : undefined;
}

/** Priority leaves some labels as unexpanded placeholders, such as `{CUSTSPEC_SPEC1.F}`. */
export function usableLabel(declared: unknown): string | undefined {
  if (typeof declared !== "string" || /\{.*\}/.test(declared)) return undefined;
  return declared.trim() || undefined;
}

export function notASchema(cause: string): Failure {
  return new Failure(
    "bad_response",
    localize("errors.unreadableSchema", { cause }),
    "It must be a whole $metadata document, as XML or JSON in UTF-8. Fetch it again.",
  );
}
