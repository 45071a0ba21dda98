import * as z from "zod";
import { keySchema, type Row } from "@/lib/core/catalog/address";

const amount = z.number().optional();

export const estimatedLine = z.object({
  part: z.string(),
  quantity: z.number(),
  /** For one unit, before the discount. Missing if none was found. */
  price: amount,
  /** What Priority would have charged, where an approver is shown a price that differs from it. */
  usualPrice: amount,
  discount: amount,
  total: amount,
  stock: amount,
  /** It sells more than is in stock. */
  short: z.boolean().optional(),
});

export const estimateSchema = z.object({
  currency: z.string(),
  /** The whole document after the write, with VAT. Missing whenever `gap` says why. */
  total: amount,
  beforeVat: amount,
  /** The total of a document that exists already. */
  previous: amount,
  gap: z.enum(["price", "vat", "indirect", "withheld", "currency"]).optional(),
  /** Only the lines that the write adds or changes, in its own order. */
  lines: z.array(estimatedLine),
  /** The subform of a new document that holds them. */
  subform: z.string().optional(),
  /** What it read for the prices that neither the write nor its row gave. */
  restsOn: z.array(z.enum(["prices", "rates"])),
  /** For an approver: the customer's or vendor's latest other documents, and the largest in this currency. */
  history: z.object({ count: z.int(), largest: amount }).optional(),
  credit: z.object({ currency: z.string(), limit: z.number(), left: amount, after: amount }).optional(),
});

/** `columns` are those in which Priority shows the name. */
const codeName = z.object({ field: z.string(), code: z.string(), name: z.string(), columns: z.array(z.string()) });

/** What an agent's write meant when it was asked for. It is kept with the write, and is what an approver sees. */
export const previewSchema = z.object({
  names: z.array(codeName),
  /** Whose document and which part it is, where the write itself does not say. */
  subject: z.array(codeName.extend({ label: z.object({ he: z.string(), en: z.string() }) })),
  /** The identity and the terms of the rows above the written one, from the top, and then its own. */
  rows: z.array(keySchema),
  estimate: estimateSchema.optional(),
});

export type Preview = z.output<typeof previewSchema>;
export type Estimate = z.output<typeof estimateSchema>;
export type EstimatedLine = z.output<typeof estimatedLine>;
export type CodeName = z.output<typeof codeName>;

/** A preview's names and figures under the columns that hold them in Priority, by which a film masks values. */
export function previewColumns({ names, subject, estimate }: Preview): Partial<Row>[] {
  const { total, previous, beforeVat, credit, history, lines = [] } = estimate ?? {};
  return [
    ...[...names, ...subject].flatMap(({ name, columns }) => columns.map((column) => ({ [column]: name }))),
    ...lines.map((line) => ({ PRICE: line.price, QPRICE: line.total, BALANCE: line.stock })),
    { TOTPRICE: total, DISPRICE: beforeVat, MAX_CREDIT: credit?.limit, CREDIT_REST: credit?.left },
    ...lines.map((line) => ({ PRICE: line.usualPrice })),
    { TOTPRICE: history?.largest },
    { TOTPRICE: previous, CREDIT_REST: credit?.after },
  ];
}
