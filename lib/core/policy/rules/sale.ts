import type { Address, Key, Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { toFormPath } from "@/lib/core/catalog/locate";
import { isNumeric } from "@/lib/core/catalog/values";
import type { PriceFloor } from "./price-floor-schema";
import { isNamed, listWrittenRows, type ProposedWrite, type WrittenRow } from "./proposed-write";

/** What a write does to the prices of one document. */
export interface Sale {
  /** Missing for a new document. */
  document?: Address;
  header: Row;
  /** The subform of the lines, if the change to the header bears on those that it already has. */
  repriced?: string;
  /** A new line has no address. */
  lines: { address?: Address; values: Row }[];
}

type Documents = Pick<PriceFloor, "documents">;

const LINE_TERMS = ["PARTNAME", "PRICE", "PERCENT", "ICODE", "TQUANT"];
// A customer or a price list brings its currency with it.
const HEADER_TERMS = ["PERCENT", "CODE", "CUSTNAME", "PLNAME"];

const AMOUNT = /PRICE|DISCOUNT|PERCENT|EXCH|^VAT$/;
const HARMLESS_AMOUNTS = ["ADVPERCENT"];
// Priority can take a line's part, unit or currency from these.
const INDIRECT_IN_LINE = ["BARCODE", "CUSTPARTNAME", "TUNITNAME", "CODE", "LCODE"];

const gives = (values: object, terms: string[]): boolean => terms.some((name) => name in values);
const isLine = ({ documents }: Documents, form: Form): boolean => isNamed(form, Object.values(documents));
const findLinesForm = ({ documents }: Documents, form: Form): string | undefined =>
  documents[form.name] ?? documents[form.type];

function indirectFields(rule: Documents, { form, values }: WrittenRow): string[] {
  const line = isLine(rule, form);
  if (!line && !findLinesForm(rule, form)) return [];
  const plain = [...(line ? LINE_TERMS : HEADER_TERMS), ...HARMLESS_AMOUNTS];
  return form.fields
    .filter(({ name }) => name in values && !plain.includes(name))
    .filter((field) => (isNumeric(field) ? AMOUNT.test(field.name) : line && INDIRECT_IN_LINE.includes(field.name)))
    .map(({ name }) => name);
}

/** A written field from which Priority would work out a price in a way that cannot be followed here. */
export function indirectPriceField(rule: Documents, write: ProposedWrite): string | undefined {
  return listWrittenRows(write).flatMap((row) => indirectFields(rule, row))[0];
}

const toAddress = (formPath: ResolvedFormPath, key: Key): Address => ({ ...toFormPath(formPath), key });

function headerSale(write: ProposedWrite, subform: string): Sale {
  const rows = write.children?.filter(({ form }) => isNamed(form, [subform])).flatMap((child) => child.rows) ?? [];
  const sale = { header: write.values as Row, lines: rows.map(({ values }) => ({ values: values as Row })) };
  if (write.action === "create") return sale;
  const repriced = gives(write.values, HEADER_TERMS) ? subform : undefined;
  return { ...sale, document: toAddress(write.formPath, write.key), repriced };
}

function lineSale(rule: PriceFloor, write: ProposedWrite): Sale | undefined {
  const { parents, form } = write.formPath;
  const parent = parents.at(-1);
  if (!parent || !isNamed(form, [findLinesForm(rule, parent.form) ?? ""])) return undefined;
  const address = write.action === "update" ? toAddress(write.formPath, write.key) : undefined;
  return {
    document: toAddress({ parents: parents.slice(0, -1), form: parent.form }, parent.key),
    header: {},
    lines: [{ address, values: write.values as Row }],
  };
}

/** Nothing if no price is at stake; `astray` if a line is reached other than through its document. */
export function findSale(rule: PriceFloor, write: ProposedWrite): Sale | "astray" | undefined {
  const priced = listWrittenRows(write).filter(
    ({ form, values }) => isLine(rule, form) && (write.action === "create" || gives(values, LINE_TERMS)),
  );
  const subform = findLinesForm(rule, write.formPath.form);
  const sale = subform ? headerSale(write, subform) : lineSale(rule, write);
  if (priced.length > (sale?.lines.length ?? 0)) return "astray";
  return priced.length > 0 || sale?.repriced ? sale : undefined;
}
