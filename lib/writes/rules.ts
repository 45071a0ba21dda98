import { createCatalog } from "@/lib/catalog/catalog";
import { type Failure, isFailure } from "@/lib/failure";
import type { Visit } from "@/lib/odata/erp";
import { judgeField, ruleRefusal } from "@/lib/policy/field-rule";
import { breachOf } from "@/lib/policy/price-floor";
import type { ProposedWrite } from "@/lib/policy/proposed-write";
import { reasonOf } from "@/lib/policy/reasons";
import { isNarrowed, type Role } from "@/lib/policy/roles";
import type { PriceFloor } from "@/lib/policy/rules";
import { indirectPriceField, saleOf } from "@/lib/policy/sale";
import type { Reading } from "@/lib/records/reading";
import { createRowCap } from "@/lib/records/row-cap";
import type { Services } from "@/lib/services";
import { readPricedLines } from "./rules-inputs";

async function judgeFloor(
  reading: Reading,
  rule: PriceFloor,
  write: ProposedWrite,
  showsFigures: boolean,
): Promise<Failure | undefined> {
  const uncheckable = (why: string, next: string): Failure =>
    ruleRefusal(
      rule,
      why,
      next,
      reasonOf((t) => t("uncheckable")),
    );
  const indirect = indirectPriceField(rule, write);
  if (indirect) {
    const why = `${indirect} can change a price in a way that cannot be checked`;
    return uncheckable(why, "Leave it out, and set the line's PARTNAME, PRICE or PERCENT.");
  }
  const sale = saleOf(rule, write);
  if (!sale) return undefined;
  if (sale === "astray")
    return uncheckable("a line's price can be checked only with its document", "Write it through the document.");
  try {
    const [breach] = (await readPricedLines(reading, rule, sale)).flatMap((line) => breachOf(rule, line) ?? []);
    return breach && ruleRefusal(rule, showsFigures ? breach.why : breach.whyPlainly, breach.next, breach.reason);
  } catch (error) {
    if (!isFailure(error) || error.kind === "not_found" || error.kind === "cancelled") throw error;
    const cause = showsFigures ? `. ${error.message.replace(/\.$/, "")}` : "";
    return uncheckable(`its inputs could not be read${cause}`, "Check the codes, or try again later.");
  }
}

/**
 * Fails as `rule_refused` if a write breaks a rule of the profile, or if a rule's inputs cannot be read. It reads them
 * afresh each time. The values must have passed the schema's checks. `role` decides which figures a refusal may show.
 */
export async function checkRules(
  { profile, erp, catalog, cursorsOf }: Pick<Services, "profile" | "erp" | "catalog" | "cursorsOf">,
  write: ProposedWrite,
  { visit, role }: { visit: Visit; role?: Role },
): Promise<void> {
  if (role?.unguarded) return;
  // A rule reads what the role, or even the profile, does not show.
  const whole = createCatalog((await catalog.get()).schema);
  const reading = { erp, catalog: whole, visit, cursors: cursorsOf("rules"), rowCap: createRowCap() };
  const showsFigures = !role || !isNarrowed(role);
  for (const rule of profile.rules) {
    const failure =
      rule.kind === "price_floor" ? await judgeFloor(reading, rule, write, showsFigures) : judgeField(rule, write);
    if (failure) throw failure;
  }
}
