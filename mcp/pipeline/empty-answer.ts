import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField } from "@/lib/core/catalog/locate";
import type { Selection, Unmatched } from "@/lib/core/records/query";
import { planSelection } from "@/lib/core/records/selection-plan";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { ToolContext } from "./tool-context";

const LONGEST_QUOTE = 200;

function describe(
  form: Form,
  { condition, values, all }: Unmatched,
  what: "noRowHas" | "noRowSeen" | "unknownStatus",
): Localized {
  const { field, op, value, values: list } = condition;
  const given = JSON.stringify(list?.length ? list : value).slice(0, LONGEST_QUOTE);
  const asked = { field: nameOrLabel(getField(form, field)), op, value: given };
  const finding = localize(`warnings.${what}`, asked);
  if (values.length === 0) return localize("warnings.otherSpelling", { finding });
  const quoted = values.map((one) => JSON.stringify(one)).join(", ");
  return localize(all ? "warnings.allValues" : "warnings.someValues", { finding, values: quoted });
}

/** A sentence for each condition that may be miswritten. Only for an empty answer does it cost ERP calls. */
export async function explainConditions(
  { records, catalog }: Pick<ToolContext, "records" | "catalog">,
  selection: Selection,
  isEmpty: boolean,
): Promise<Localized[]> {
  const unmatched = isEmpty ? await records.findUnmatched(selection) : [];
  const unknown = records
    .findUnknownStatuses(selection)
    .filter(({ condition }) => !unmatched.some((other) => other.condition.field === condition.field));
  const { joined } = planSelection(catalog, selection);
  return [
    ...unmatched.map((one) => describe(joined, one, one.absent ? "noRowHas" : "noRowSeen")),
    ...unknown.map((one) => describe(joined, one, "unknownStatus")),
  ];
}
