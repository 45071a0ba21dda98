import type { Selection, Unmatched } from "@/lib/core/records/query";
import type { Records } from "@/lib/core/records/records";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

const LONGEST_QUOTE = 200;

function describe({ condition, values, all }: Unmatched, what: "noRowHas" | "noRowSeen" | "unknownStatus"): Localized {
  const { field, op, value, values: list } = condition;
  const given = JSON.stringify(list?.length ? list : value).slice(0, LONGEST_QUOTE);
  const asked = { field, op, value: given };
  const finding = localize(`warnings.${what}`, asked);
  if (values.length === 0) return localize("warnings.otherSpelling", { finding });
  const quoted = values.map((one) => JSON.stringify(one)).join(", ");
  return localize(all ? "warnings.allValues" : "warnings.someValues", { finding, values: quoted });
}

/** A sentence for each condition that may be miswritten. Only for an empty answer does it cost ERP calls. */
export async function explainConditions(
  records: Records,
  selection: Selection,
  isEmpty: boolean,
): Promise<Localized[]> {
  const unmatched = isEmpty ? await records.findUnmatched(selection) : [];
  const unknown = records
    .findUnknownStatuses(selection)
    .filter(({ condition }) => !unmatched.some((other) => other.condition.field === condition.field));
  return [
    ...unmatched.map((one) => describe(one, one.absent ? "noRowHas" : "noRowSeen")),
    ...unknown.map((one) => describe(one, "unknownStatus")),
  ];
}
