import type { Services } from "@/lib/core/services";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import type { TemplateScope } from "./template";

/** A real tenant names no rows. The scenarios that only read take it for an Israeli company. */
const TENANT_CAST: Partial<BusinessCast> = {
  currency: "ILS",
  tax: { he: "מע״מ", en: "VAT" },
  status: { cancelled: "מבוטלת" },
  long_list: { form: "SUPPLIERS", he: "ספקים", en: "vendors" },
};

/** What a scenario can refer to before its first step. */
export function openingScope({
  source,
  business,
}: Pick<Services, "source" | "business">): TemplateScope & { cast: Partial<BusinessCast> } {
  const facts = business?.();
  return { today: source().today, cast: facts?.cast ?? TENANT_CAST, date_order: facts?.dateOrder };
}
