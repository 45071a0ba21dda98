import type { Value } from "@/lib/core/catalog/address";
import { readFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { Failure } from "@/lib/core/errors/failure";
import { anyOf, type Comparison, compare, type Filter } from "@/lib/core/odata/filter";
import { localize } from "@/lib/core/text/localize";
import { type ConditionCheck, HOLDS } from "./check";

function storedFlag(value: Value | undefined): "Y" | "N" | undefined {
  const letter = String(value ?? "").trim() || "N";
  return letter === "Y" || letter === "N" ? letter : undefined;
}

/**
 * A comparison on a yes/no column, where "no" is stored as a blank and comes before "yes". The schema does not tell
 * such a column from one of one-letter codes, so any other stored letter is compared as it is, and a condition on
 * another letter gets no check here.
 */
export function flagCheck(field: Field, op: Comparison, text: string): ConditionCheck | undefined {
  const meant = text === "" ? "N" : readFlag(text);
  if (!meant && text.length === 1) return undefined;
  if (!meant) {
    throw new Failure(
      "invalid_input",
      localize("errors.notAFlag", { field: nameOrLabel(field), value: JSON.stringify(text) }),
      "Give Y or N.",
    );
  }
  const test: ConditionCheck["test"] = (value) => {
    const stored = storedFlag(value);
    return stored ? HOLDS[op](stored, meant) : HOLDS[op](String(value), text);
  };
  // Only comparisons with a letter are sent: it is not known what a tenant makes of '' on such a column.
  let filter: Filter;
  if (!test("Y")) filter = compare(field, "ne", "Y");
  else if (op === "eq")
    filter = anyOf(...[...new Set(["Y", text.length === 1 ? text : "Y"])].map((one) => compare(field, op, one)));
  return { test, filter };
}
