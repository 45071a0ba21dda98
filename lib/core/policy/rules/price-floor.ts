import { formTitle } from "@/lib/core/catalog/dictionary";
import { sum, toDecimal, toNumber } from "@/lib/core/records/decimal";
import { isolated } from "@/lib/core/text/isolated";
import { localize, localizeList } from "@/lib/core/text/localize";
import { findBreach, plainBreach } from "./price-floor-breach";
import { readPricedLines } from "./price-floor-inputs";
import { priceFloorSchema } from "./price-floor-schema";
import { defineRule } from "./rule-kind";
import { findSale, indirectPriceField } from "./sale";

// Priority applies these to a new line by itself, after the floor has been checked.
const STANDING_DISCOUNTS = ["CUSTDISCOUNT", "CUSTPARTDISC", "CUSTFAMILYDISC"];

export const priceFloor = defineRule({
  schema: priceFloorSchema,
  governs: ({ documents }) => ({ forms: Object.entries(documents).flat(), fields: [] }),
  reads: ({ parts, cost, list_prices }) => [{ names: [parts], fields: [cost, ...list_prices] }],
  protects: ({ parts, cost, list_prices }) => ({
    forms: STANDING_DISCOUNTS,
    fields: [cost, ...list_prices].map((field) => `${parts}.${field}`),
  }),
  async judge(rule, write, queryContext) {
    const indirect = indirectPriceField(rule, write);
    if (indirect) {
      const why = `${indirect} can change a price in a way that cannot be checked`;
      return plainBreach(why, "Leave it out, and set the line's PARTNAME, PRICE or PERCENT.", "uncheckable");
    }
    const sale = findSale(rule, write);
    if (sale === "astray") {
      const why = "a line's price can be checked only with its document";
      return plainBreach(why, "Write it through the document.", "uncheckable");
    }
    return sale && (await readPricedLines(queryContext, rule, sale)).flatMap((line) => findBreach(rule, line) ?? [])[0];
  },
  describe: ({ documents, add, currency }) =>
    localize("writes.reasons.floorRule", {
      forms: localizeList(Object.keys(documents).map((form) => formTitle(form) ?? isolated(form))),
      amount: toNumber(sum(...[0, ...Object.values(add)].map(toDecimal))),
      currency: isolated(currency),
    }),
});
