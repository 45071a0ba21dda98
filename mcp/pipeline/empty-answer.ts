import type { Selection, Unmatched } from "@/lib/core/records/query";
import type { Records } from "@/lib/core/records/records";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

const LONGEST_QUOTE = 200;

function describe({ condition: { field, op, value, values: list }, absent, values, all }: Unmatched): Localized {
  const given = JSON.stringify(list?.length ? list : value).slice(0, LONGEST_QUOTE);
  const asked = { field, op, value: given };
  const finding = localize(absent ? "warnings.noRowHas" : "warnings.noRowSeen", asked);
  if (values.length === 0) return localize("warnings.otherSpelling", { finding });
  const quoted = values.map((one) => JSON.stringify(one)).join(", ");
  return localize(all ? "warnings.allValues" : "warnings.someValues", { finding, values: quoted });
}

/** Why nothing matched, in a sentence for each condition that may be miswritten. It costs a few ERP calls. */
export async function explainEmpty(records: Records, selection: Selection): Promise<Localized[]> {
  return (await records.findUnmatched(selection)).map(describe);
}
