import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import type { Assumption } from "@/lib/core/catalog/findings";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { isBlank } from "@/lib/core/catalog/values";
import { parseRows, parseSingleRow } from "@/lib/core/odata/answers";
import { allOf, anyOf, compare } from "@/lib/core/odata/filter";
import { expandOption, type QueryOptions, rowPath, withQuery } from "@/lib/core/odata/paths";
import { agreesWithZone } from "@/lib/core/policy/timezone";
import { prefixRange } from "@/lib/core/records/text-match";

/** A few recent documents, whole, to try things on. */
export interface Documents {
  form: Form;
  key: string;
  rows: Row[];
  lines?: Form;
}

export interface TrialGround {
  catalog: Catalog;
  documents: Documents;
  timezone: string;
  read(path: string): Promise<unknown>;
  /** Gives nothing where the form is closed, or the request refused. */
  sample(path: string): Promise<Row[]>;
  readBatch(paths: string[]): Promise<unknown[]>;
  isQuick(path: string): Promise<boolean>;
}

/** Nothing, where the tenant's rows cannot show it. A request that Priority refuses disproves it. */
type Trial = (ground: TrialGround) => Promise<boolean | undefined> | boolean | undefined;

const DESCRIBED_FORMS = ["LOGPART", "CUSTOMERS", "SUPPLIERS"];
const MOST_DESCRIPTIONS = 3;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function among({ form, key, rows: all }: Documents, rows = all): string | undefined {
  return anyOf(...rows.map((row) => compare(getField(form, key), "eq", row[key] ?? "")));
}

function pathOf({ form }: Documents, row: Row): string {
  return rowPath({ parents: [], form }, row);
}

/** The sample's documents that a query gives, in its order. */
async function ask({ documents, read }: TrialGround, options: QueryOptions, more = ""): Promise<Row[]> {
  const query = { select: [documents.key], ...options, filter: allOf(among(documents), options.filter) };
  return parseRows(await read(withQuery(documents.form.name, query) + more));
}

async function latinRanges({ catalog, read, sample }: TrialGround): Promise<boolean | undefined> {
  for (const name of DESCRIBED_FORMS.filter((one) => catalog.names.includes(one))) {
    const form = catalog.form(name);
    const [key, field] = [form.key[0], nameColumn(name)].map((one) => form.fields.find((own) => own.name === one));
    if (!key || !field) continue;
    const select = [key.name, field.name];
    const rows = await sample(withQuery(name, { filter: compare(key, "ne", ""), select, top: 2000 }));
    // A run that reads alike from both ends would be found either way.
    const telling = rows.filter((row) => /^([a-y])[a-z\d]*(?!\1)[a-z](?![a-z\d])/i.test(String(row[field.name])));
    const tried = telling.slice(0, MOST_DESCRIPTIONS);
    if (tried.length === 0) continue;
    const range = (row: Row): string | undefined =>
      prefixRange({ ...field, latinRanges: true }, String(row[field.name]).slice(0, 2));
    const filter = anyOf(...tried.map((row) => allOf(compare(key, "eq", row[key.name] ?? ""), range(row))));
    return parseRows(await read(withQuery(name, { filter, select }))).length === tried.length;
  }
  return undefined;
}

/** In the order in which they run. */
export const TRIALS: Record<Assumption, Trial> = {
  timezone: ({ documents, timezone }) => agreesWithZone(JSON.stringify(documents.rows), timezone),
  async batch({ documents, readBatch }) {
    const { key, rows } = documents;
    const answers = await readBatch(rows.map((row) => withQuery(pathOf(documents, row), { select: [key] })));
    return rows.every((row, index) => parseSingleRow(answers[index])?.[key] === row[key]);
  },
  async since(ground) {
    const since = async (year: number): Promise<number> =>
      (await ask(ground, {}, `&$since=${year}-01-01T00:00:00Z`)).length;
    return (await since(2000)) === ground.documents.rows.length && (await since(new Date().getFullYear() + 5)) === 0;
  },
  async expand(ground) {
    const { documents, readBatch, read } = ground;
    const { key, lines, rows } = documents;
    if (!lines) return undefined;
    const select = lines.key;
    const keys = (value: unknown): string[] =>
      parseRows({ value }).map((line) => select.map((name) => line[name]).join());
    const expanded = await ask(ground, {}, expandOption(lines, select));
    const paths = expanded.map((row) => withQuery(`${pathOf(documents, row)}/${lines.property}`, { select }));
    const batched = await readBatch(paths).catch(() => []);
    let compared = 0;
    for (const [index, path] of paths.entries()) {
      const own = keys(parseRows(batched[index] ?? (await read(path))));
      if (!isSame(own.sort(), keys(expanded[index]?.[lines.property]).sort())) return false;
      compared += own.length;
    }
    if (!rows.every((row) => expanded.some((one) => one[key] === row[key]))) return false;
    return compared > 0 || undefined;
  },
  async internalOrder(ground) {
    const { form, key, rows } = ground.documents;
    const counter = form.fields.find(({ autoUnique }) => autoUnique);
    if (!counter || rows.length < 2) return undefined;
    const { name } = counter;
    const rising = rows.toSorted((a, b) => Number(a[name]) - Number(b[name]));
    const keys = (some: Row[]): unknown[] => some.map((row) => row[key]);
    const filter = compare(counter, "ge", rising[1]?.[name] ?? 0);
    const down = await ask(ground, { filter, orderBy: [{ field: name, direction: "desc" }] });
    const up = await ask(ground, { orderBy: [{ field: name, direction: "asc" }] });
    return isSame(keys(up), keys(rising)) && isSame(keys(down), keys(rising.slice(1).reverse()));
  },
  async blankFlags(ground) {
    const { form, rows } = ground.documents;
    const blanks = (name: string): number => rows.filter((row) => name in row && isBlank(row[name])).length;
    const flag = form.fields.find((field) => isFlag(field) && blanks(field.name) > 0);
    return flag && (await ask(ground, { filter: compare(flag, "eq", "") })).length === blanks(flag.name);
  },
  latinRanges,
  // Last, since a slow server goes on working at it after we have stopped waiting.
  unfilteredReads: ({ documents: { form, key }, isQuick }) =>
    isQuick(withQuery(form.name, { select: [key], orderBy: [{ field: key, direction: "desc" }], top: 100 })),
};
