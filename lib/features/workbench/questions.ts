import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { Failure } from "@/lib/core/errors/failure";
import { literal, withQuery } from "@/lib/core/odata/paths";
import { readPage } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { localize } from "@/lib/core/text/localize";
import type { Tried } from "./trial";

export const QUESTION_IDS = ["vendors", "total", "misspelt", "search", "lines"] as const;

export type QuestionId = (typeof QUESTION_IDS)[number];

export interface QuestionOffer {
  id: QuestionId;
  form: string;
  /** Why this tenant cannot be asked it. */
  obstacle?: "missing" | "closed";
}

/** An everyday question, fitted to a tenant's own rows, with both ways to ask it. */
export interface WorkbenchQuestion {
  /** The value from the tenant's rows that it asks about. */
  about?: string;
  /** What a plain wrapper around the API would send, and the figure that it would take from the answer. */
  path: string;
  naiveFigure(tried: Tried): number;
  tool: string;
  /** The last gives the figure. One before it repeats the naive mistake, to show what the tool makes of it. */
  inputs: Record<string, unknown>[];
  figure(result: Record<string, unknown>): number;
}

const LINES = "ORDERITEMS_SUBFORM";
const SAMPLE_SIZE = 5;

/** The form of each question, then the fields and subforms that it needs there. */
const NEEDS: Record<QuestionId, [string, ...string[]]> = {
  vendors: ["SUPPLIERS", "SUPNAME"],
  total: ["ORDERS", "CODE", "TOTPRICE"],
  misspelt: ["ORDERS", "CUSTNAME"],
  search: ["CUSTOMERS", "CUSTDES"],
  lines: ["ORDERS", "ORDNAME", LINES],
};

export const getQuestionForm = (id: QuestionId): string => NEEDS[id][0];

export function canAsk(catalog: Catalog, id: QuestionId): boolean {
  const [name, ...needed] = NEEDS[id];
  if (!catalog.names.includes(name)) return false;
  const { fields, subforms } = catalog.form(name);
  const has = [...fields.map((field) => field.name), ...subforms.map(({ property }) => property)];
  return needed.every((part) => has.includes(part));
}

const text = (value: string): string => literal({ type: "text" }, value);
const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
const linesIn = (rows: object[]): number => sum(rows.map((row) => (row as { [LINES]?: Row[] })[LINES]?.length ?? 0));

/** A field's values in a few rows: of orders the latest, and of other forms the first, which are seldom leftovers. */
async function sample(queryContext: QueryContext, form: string, field: string): Promise<[string, ...string[]]> {
  const direction: "asc" | "desc" = form === "ORDERS" ? "desc" : "asc";
  const order_by = queryContext.catalog.form(form).key.map((part) => ({ field: part, direction }));
  const { rows } = await readPage(queryContext, { form, parents: [], fields: [field], order_by, limit: SAMPLE_SIZE });
  const [first, ...rest] = rows.map((row) => String(row[field] ?? "").trim()).filter(Boolean);
  if (first) return [first, ...rest];
  throw new Failure("not_found", localize("errors.noRowToAsk", { form, field }), "Try another question.");
}

function best(values: string[], score: (value: string) => number): string {
  return values.reduce((leader, value) => (score(value) > score(leader) ? value : leader));
}

function counting(form: string, field: string, filter: string | undefined, ...wheres: object[][]): WorkbenchQuestion {
  return {
    path: `${withQuery(form, { filter, select: [field] })}&$count=true`,
    naiveFigure: ({ body, rows }) => Number(body["@odata.count"] ?? rows.length),
    tool: "count_records",
    inputs: wheres.map((where) => (where.length > 0 ? { form, where } : { form })),
    figure: ({ count }) => Number(count),
  };
}

/** How many rows has a form? */
export function poseCount(catalog: Catalog, form: string): WorkbenchQuestion {
  return counting(form, catalog.form(form).key[0] ?? "", undefined, []);
}

const POSERS: Record<
  QuestionId,
  (form: string, sample: (field: string) => Promise<[string, ...string[]]>) => Promise<WorkbenchQuestion>
> = {
  vendors: async (form) => counting(form, "SUPNAME", undefined, []),
  async total(form, valuesOf) {
    const codes = await valuesOf("CODE");
    const value = best(codes, (code) => codes.filter((other) => other === code).length);
    return {
      about: value,
      path: withQuery(form, { filter: `CODE eq ${text(value)}`, select: ["TOTPRICE"] }),
      naiveFigure: ({ rows }) => sum(rows.map(({ TOTPRICE }) => Number(TOTPRICE))),
      tool: "aggregate_records",
      inputs: [{ form, where: [{ field: "CODE", op: "eq", value }], measures: [{ fn: "sum", field: "TOTPRICE" }] }],
      figure: ({ groups }) => sum((groups as { values: Row }[]).map(({ values }) => Number(values.sum_TOTPRICE))),
    };
  },
  async misspelt(form, valuesOf) {
    const [value] = await valuesOf("CUSTNAME");
    const wheres = ["CUSTNAM", "CUSTNAME"].map((field) => [{ field, op: "eq", value }]);
    return { about: value, ...counting(form, "CUSTNAME", `CUSTNAM eq ${text(value)}`, ...wheres) };
  },
  async search(form, valuesOf) {
    const words = (await valuesOf("CUSTDES")).flatMap((name) => name.split(/\s+/));
    const value = best(words, (word) => word.length);
    const where = [{ field: "CUSTDES", op: "contains", value }];
    return { about: value, ...counting(form, "CUSTDES", `contains(CUSTDES,${text(value)})`, where) };
  },
  async lines(form, valuesOf) {
    const orders = await valuesOf("ORDNAME");
    const value = orders.at(-1) ?? orders[0];
    return {
      about: value,
      path: `${withQuery(form, { filter: `ORDNAME ge ${text(value)}` })}&$expand=${LINES}`,
      naiveFigure: ({ rows }) => linesIn(rows),
      tool: "query_records",
      inputs: [{ form, where: [{ field: "ORDNAME", op: "ge", value }], fields: ["ORDNAME"], subforms: [LINES] }],
      figure: ({ rows }) => linesIn(rows as object[]),
    };
  },
};

export async function poseQuestion(queryContext: QueryContext, id: QuestionId): Promise<WorkbenchQuestion> {
  const [form, ...needed] = NEEDS[id];
  if (canAsk(queryContext.catalog, id)) return POSERS[id](form, (field) => sample(queryContext, form, field));
  throw new Failure(
    "unsupported",
    localize("errors.questionNeeds", { form, fields: { en: needed.join(" and "), he: needed.join(", ") } }),
    "Try another one.",
  );
}
