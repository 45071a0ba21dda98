import type { Row, Value } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { hasField } from "@/lib/core/catalog/locate";
import { listWrittenRows, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { indirectPriceField } from "@/lib/core/policy/rules/sale";
import { distinctCodes } from "@/lib/core/records/by-codes";
import { readPage } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readCredit, readStock } from "./balances";
import { readHistory } from "./history";
import type { Estimate, EstimatedLine } from "./preview";
import { type PriceTerms, readPrices, readVatPercent, roundMoney } from "./prices";
import { readSource, unlessFailed } from "./read-source";
import { DOCUMENTS, HEADER_MONEY, LINE_MONEY, type PreviewedDocument } from "./sources";

interface RowChange {
  /** Missing for a new row. */
  stored?: Row;
  written: Row;
}

/** What a write does to one document. */
interface DocumentChange {
  form: string;
  kind: PreviewedDocument;
  header: RowChange;
  lines: RowChange[];
  /** Whether it sets something from which Priority works out prices by itself, or a figure that it rests on is withheld. */
  gap?: "indirect" | "withheld";
}

const after = ({ stored, written }: RowChange): Row => ({ ...stored, ...written });
const changes = ({ stored, written }: RowChange, field: string): boolean =>
  field in written && (written[field] || null) !== (stored?.[field] || null);
const needsPrice = (line: RowChange): boolean =>
  typeof line.written.PRICE !== "number" && (!line.stored || changes(line, "PARTNAME") || "PRICE" in line.written);
const discounted = (amount: number, percent: unknown): number => amount * (1 - Number(percent ?? 0) / 100);

/** The kind of document that a path of forms leads to, if it ends at the document or at its lines. */
export function findDocumentKind([top = "", subform, ...deeper]: string[]): PreviewedDocument | undefined {
  const kind = DOCUMENTS.get(top);
  return deeper.length === 0 && (subform === undefined || subform === kind?.lines) ? kind : undefined;
}

function findDocumentChange(
  queryContext: QueryContext,
  write: ProposedWrite,
  stored: Row[],
): DocumentChange | undefined {
  const path = [...write.formPath.parents, write.formPath].map(({ form }) => form.name);
  const [top = "", subform] = path;
  const kind = findDocumentKind(path);
  const document = queryContext.catalog.form(top);
  if (!kind || !hasField(document, "TOTPRICE")) return undefined;
  const header = { stored: stored[0], written: subform ? {} : (write.values as Row) };
  const lines = listWrittenRows(write)
    .filter(({ form }) => form.name === kind.lines)
    .map(({ values }) => ({ stored: stored[1], written: values as Row }));
  const isIndirect =
    indirectPriceField({ documents: { [top]: kind.lines } }, write) !== undefined ||
    // The quantity in the factory's unit, from which Priority works out the one that is priced.
    lines.some(({ written }) => "QUANT" in written) ||
    [header, ...lines.filter(needsPrice)].some((row) => kind.basedOn.some((field) => changes(row, field)));
  const lacks = (form: Form, row: Row | undefined, names: string[]): boolean =>
    row !== undefined && names.some((name) => hasField(form, name) && !(name in row));
  const isWithheld = lacks(document, stored[0], HEADER_MONEY) || lacks(write.formPath.form, stored[1], LINE_MONEY);
  return { form: top, kind, header, lines, gap: isWithheld ? "withheld" : isIndirect ? "indirect" : undefined };
}

/** The company's default tax cannot be read, but its last document in the same currency shows it. */
async function readUsualTax(
  queryContext: QueryContext,
  name: string,
  currency: Value | undefined,
): Promise<Value | undefined> {
  if (!currency) return undefined;
  const page = readPage(queryContext, {
    parents: [],
    form: name,
    fields: ["TAXCODE"],
    where: [{ field: "CODE", op: "eq", value: currency }],
    order_by: queryContext.catalog.form(name).key.map((field) => ({ field, direction: "desc" })),
    limit: 1,
  });
  return (await unlessFailed(queryContext, page))?.rows[0]?.TAXCODE;
}

/** The header as Priority would leave it: a new customer or vendor brings its own currency, tax and price list. */
async function readHeaderAfter(
  queryContext: QueryContext,
  { form, kind: { party }, header }: DocumentChange,
): Promise<Row> {
  const { stored, written } = header;
  if (!changes(header, party.columns.code)) return after(header);
  const codes = distinctCodes([written[party.columns.code]]);
  const [card] = (await unlessFailed(queryContext, readSource(queryContext, party, { column: "code", codes }))) ?? [];
  const CODE = written.CODE || card?.currency || null;
  const tax =
    written.TAXCODE || card?.tax || (card && (stored?.TAXCODE || (await readUsualTax(queryContext, form, CODE))));
  return { ...stored, PLNAME: null, ...written, CODE, TAXCODE: tax ?? null };
}

async function priceLines(
  queryContext: QueryContext,
  terms: PriceTerms,
  rows: RowChange[],
  compares: boolean,
): Promise<Pick<Estimate, "lines" | "restsOn">> {
  const lines = rows.map((row) => {
    const { PARTNAME, TQUANT, PRICE, PERCENT } = after(row);
    const quantity = Number(TQUANT ?? (row.stored ? 0 : 1));
    const price = needsPrice(row) ? undefined : Number(PRICE ?? 0);
    return { part: String(PARTNAME ?? ""), quantity, price, discount: Number(PERCENT) || undefined };
  });
  const open = lines.filter(({ price }) => price === undefined);
  const given = compares
    ? lines.filter((line, index) => !open.includes(line) && rows[index]?.written.PRICE !== undefined)
    : [];
  const [found, usual] = await Promise.all(
    [open, given].map((some) => unlessFailed(queryContext, readPrices(queryContext, terms, some))),
  );
  const priced = lines.map((line) => {
    const price = line.price ?? found?.prices[open.indexOf(line)];
    const total = price === undefined ? undefined : roundMoney(discounted(price * line.quantity, line.discount));
    const usualPrice = usual?.prices[given.indexOf(line)];
    return { ...line, price, total, usualPrice: usualPrice === price ? undefined : usualPrice };
  });
  return { lines: priced, restsOn: found?.converted ? ["prices", "rates"] : open.length > 0 ? ["prices"] : [] };
}

/** A document's own VAT outranks the tax's rate where they disagree, as when some of its lines are exempt. */
function chooseVatPercent(stored: Row | undefined, header: Row, listed: number | undefined): number | undefined {
  const [net, vat] = [Number(stored?.DISPRICE), Number(stored?.VAT)];
  if (!net || Number.isNaN(vat) || stored?.TAXCODE !== header.TAXCODE) return listed;
  return listed !== undefined && Math.abs((net * listed) / 100 - vat) < 0.01 ? listed : (100 * vat) / net;
}

function addUp(
  change: DocumentChange,
  header: Row,
  lines: EstimatedLine[],
  vatPercent: number | undefined,
): Pick<Estimate, "total" | "beforeVat" | "gap"> {
  const { stored } = change.header;
  if (change.gap) return { gap: change.gap };
  if (stored && lines.length === 0 && ["PERCENT", "CODE", "TAXCODE"].every((name) => header[name] === stored[name]))
    return { total: Number(stored.TOTPRICE ?? 0) };
  const currencies = [Number(stored?.QPRICE) ? stored?.CODE : null, ...change.lines.map((line) => after(line).ICODE)];
  if (!header.CODE || currencies.some((code) => code && code !== header.CODE)) return { gap: "currency" };
  if (lines.some(({ total }) => total === undefined)) return { gap: "price" };

  const added = lines.reduce((sum, { total = 0 }) => sum + total, 0);
  const replaced = change.lines.reduce((sum, line) => sum + Number(line.stored?.QPRICE ?? 0), 0);
  const gross = Number(stored?.QPRICE ?? 0) - replaced + added;
  const beforeVat = roundMoney(gross - roundMoney(gross - discounted(gross, header.PERCENT)));
  if (vatPercent === undefined && beforeVat !== 0) return { beforeVat, gap: "vat" };
  return { beforeVat, total: roundMoney(beforeVat + roundMoney((beforeVat * (vatPercent ?? 0)) / 100)) };
}

/**
 * What a write would make a document come to; nothing for any other write. `stored` are the rows above the written one,
 * and then its own. Credit and stock are read only if `balances` is given, and through it. With `compares`, for a
 * write that a person may have to judge, so are the usual prices and totals.
 */
export async function estimateWrite(
  queryContext: QueryContext,
  write: ProposedWrite,
  stored: Row[],
  { today, balances, compares }: { today: string; balances?: QueryContext; compares: boolean },
): Promise<Estimate | undefined> {
  const change = findDocumentChange(queryContext, write, stored);
  if (!change) return undefined;
  const { kind } = change;
  const header = await readHeaderAfter(queryContext, change);
  const party = header[kind.party.columns.code];
  const currency = String(header.CODE ?? "");
  const day = String(header.CURDATE || header.IVDATE || header.PDATE || today).slice(0, 10);
  const parts = distinctCodes(change.lines.map((line) => after(line).PARTNAME));
  const [{ lines, restsOn }, vatPercent, credit, stock, history] = await Promise.all([
    priceLines(queryContext, { trade: kind, party, list: header.PLNAME, currency, day }, change.lines, compares),
    unlessFailed(queryContext, readVatPercent(queryContext, header.TAXCODE, day)),
    balances && kind.sells ? readCredit(balances, party) : undefined,
    balances && readStock(balances, parts),
    balances && compares
      ? readHistory(balances, { form: change.form, party: kind.party.columns.code }, header)
      : undefined,
  ]);

  const totals = addUp(change, header, lines, chooseVatPercent(change.header.stored, header, vatPercent));
  const storedTotal = change.header.stored?.TOTPRICE;
  const previous = storedTotal === undefined ? undefined : Number(storedTotal);
  const { total } = totals;
  if (kind.usesCredit && credit?.left !== undefined && credit.currency === currency && total !== undefined) {
    // What is left counts no open order, so the whole total comes off it, also that of an order which exists already.
    credit.after = roundMoney(credit.left - total);
  }
  return {
    currency,
    ...totals,
    previous,
    lines: lines.map((line) => {
      const sure = change.gap ? { part: line.part, quantity: line.quantity } : line;
      const held = stock?.get(line.part);
      return {
        ...sure,
        stock: held,
        short: (kind.takesStock && held !== undefined && line.quantity > held) || undefined,
      };
    }),
    subform: write.formPath.parents.length === 0 && lines.length > 0 ? kind.lines : undefined,
    restsOn,
    history,
    credit,
  };
}
