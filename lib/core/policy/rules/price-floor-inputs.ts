import type { Address, Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { formAt, hasField, locate } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { distinctCodes, readByCodes } from "@/lib/core/records/by-codes";
import { readChildren } from "@/lib/core/records/children";
import { fieldNames } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import { localize } from "@/lib/core/text/localize";
import type { ExchangeRate, PricedLine } from "./price-floor-breach";
import type { PriceFloor } from "./price-floor-schema";
import type { Sale } from "./sale";

const missing = (what: string): Failure =>
  new Failure("bad_response", localize("errors.floorInputMissing", { what }), "");

/** Each code's row. It fails unless all are found. */
async function rowsByCode(
  queryContext: QueryContext,
  { form, field, fields }: { form: string; field: string; fields: string[] },
  codes: string[],
): Promise<Map<string, Row>> {
  const rows = await readByCodes(queryContext, { parents: [], form, fields: [field, ...fields] }, field, codes);
  const found = new Map(rows.map((row) => [String(row[field]), row]));
  const absent = codes.find((code) => !found.has(code));
  if (absent !== undefined) throw missing(`${form} has no row whose ${field} is ${JSON.stringify(absent)}`);
  return found;
}

/** Of a document or a line. They are asked for by name, so that one which is withheld fails and is not taken for 0. */
function listInputs(form: Form): string[] {
  return ["PARTNAME", "PRICE", "PERCENT", "TQUANT", "CODE", "ICODE"].filter((name) => hasField(form, name));
}

async function storedLines(queryContext: QueryContext, { document, repriced }: Sale, header: Row): Promise<Row[]> {
  if (!document || !repriced) return [];
  const formPath = locate(queryContext.catalog, document);
  const subform = queryContext.catalog.subform(formPath.form, repriced);
  const select = fieldNames(subform, ["PARTNAME", "PRICE", ...listInputs(subform)]);
  const { value } = await readChildren(queryContext, { formPath, rows: [header] }, subform, select).next();
  if (!value || value.shortfall) throw missing(`Not every row of ${subform.name} could be read`);
  return value.children;
}

/** Unless the write names a currency, Priority keeps the document's, or takes its new customer's or price list's. */
async function documentCurrencies(
  queryContext: QueryContext,
  rule: PriceFloor,
  stored: Row | undefined,
  written: Row,
): Promise<string[]> {
  if (written.CODE) return [String(written.CODE)];
  const codes = stored ? [stored.CODE] : [];
  for (const [field, form] of Object.entries({ CUSTNAME: "CUSTOMERS", PLNAME: "PRICELIST" })) {
    const rows = await rowsByCode(queryContext, { form, field, fields: ["CODE"] }, distinctCodes([written[field]]));
    codes.push(...[...rows.values()].map(({ CODE }) => CODE));
  }
  if (codes.length === 0 || "CODE" in written) codes.push(rule.currency);
  return distinctCodes(codes.map((code) => code || rule.currency));
}

async function readRates(
  queryContext: QueryContext,
  { currency }: PriceFloor,
  codes: string[],
): Promise<ExchangeRate[]> {
  const foreign = codes.filter((code) => code !== currency);
  const rows = await rowsByCode(
    queryContext,
    { form: "CURRENCIES", field: "CODE", fields: ["EXCH", "EXCHQUANT"] },
    foreign,
  );
  return codes.map((code) => {
    const { EXCH = 1, EXCHQUANT } = rows.get(code) ?? {};
    if (!(Number(EXCH) > 0)) throw missing(`The currency ${code} has no exchange rate`);
    return { code, worth: Number(EXCH), quantity: Number(EXCHQUANT) || 1 };
  });
}

function toPricedPart(rule: PriceFloor, name: string, row: Row | undefined): PricedLine["part"] {
  const cost = row?.[rule.cost];
  if (typeof cost !== "number") throw missing(name ? `${name} has no ${rule.cost}` : "A line has no PARTNAME");
  return { name, cost, listPrices: rule.list_prices.map((field) => Number(row?.[field] ?? 0)) };
}

/** Reads all that the floor needs for each line at stake. It fails as `not_found` only for the rows being written. */
export async function readPricedLines(queryContext: QueryContext, rule: PriceFloor, sale: Sale): Promise<PricedLine[]> {
  const readInputs = (address: Address): Promise<Row> =>
    readRecord(queryContext, { ...address, fields: listInputs(formAt(queryContext.catalog, address)) });
  const header = sale.document && (await readInputs(sale.document));
  const lines: Pick<PricedLine, "stored" | "written">[] = [];
  for (const stored of await storedLines(queryContext, sale, header ?? {})) lines.push({ stored, written: {} });
  for (const { address, values } of sale.lines)
    lines.push({ stored: address && (await readInputs(address)), written: values });
  if (lines.length === 0) return [];

  const after = lines.map(({ stored, written }) => ({ ...stored, ...written }));
  const partsForm = { form: rule.parts, field: "PARTNAME", fields: [rule.cost, ...rule.list_prices] };
  const parts = await rowsByCode(queryContext, partsForm, distinctCodes(after.map(({ PARTNAME }) => PARTNAME)));
  const currencies = await documentCurrencies(queryContext, rule, header, sale.header);
  const rates = await readRates(queryContext, rule, distinctCodes([...currencies, ...after.map(({ ICODE }) => ICODE)]));
  return lines.map((line) => {
    const { PARTNAME, ICODE } = { ...line.stored, ...line.written };
    const name = String(PARTNAME ?? "");
    return {
      ...line,
      headerDiscount: { ...header, ...sale.header }.PERCENT,
      part: toPricedPart(rule, name, parts.get(name)),
      rates: rates.filter(({ code }) => code === ICODE || currencies.includes(code)),
    };
  });
}
