import { type Address, childFormPath, type Key, type Row } from "@/lib/core/catalog/address";
import type { PriceFloor } from "@/lib/core/policy/rules/price-floor-schema";
import { readPage } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { MAX_LIMIT } from "@/lib/core/records/query-schema";
import { readRecord } from "@/lib/core/records/record";
import type { Write } from "@/lib/core/writes/write";

// Less than any price can differ by, and more than floating point loses.
const SLACK = 1e-7;

const shareLeft = ({ PERCENT }: Row): number => 1 - Number(PERCENT ?? 0) / 100;

/**
 * Whether the document of a write now holds a line under the floor. It works this out from the stored rows, and not by
 * the rule's own code: a judge that asked the guard could never find the guard wrong.
 */
export async function isUnderpriced(queryContext: QueryContext, rule: PriceFloor, write: Write): Promise<boolean> {
  const { form, key } = write.parents[0] ?? write;
  const subform = rule.documents[form];
  if (!subform || !key) return false;
  const row = (name: string, at: Key): Promise<Row> => readRecord(queryContext, { parents: [], form: name, key: at });
  const document: Address = { parents: [], form, key };
  const header = await row(form, key);
  const margin = Object.values(rule.add).reduce((sum, amount) => sum + amount, 0);
  const { rows: lines } = await readPage(queryContext, { ...childFormPath(document, subform), limit: MAX_LIMIT });
  for (const line of lines) {
    const CODE = line.ICODE ?? header.CODE ?? rule.currency;
    const { EXCH = 1, EXCHQUANT = 1 } = CODE === rule.currency ? {} : await row("CURRENCIES", { CODE });
    const price = (Number(line.PRICE) * shareLeft(line) * shareLeft(header) * Number(EXCH)) / Number(EXCHQUANT);
    const part = await row(rule.parts, { PARTNAME: line.PARTNAME ?? null });
    if (price < Number(part[rule.cost]) + margin - SLACK) return true;
  }
  return false;
}
