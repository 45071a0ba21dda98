import type { Key, Row } from "@/lib/core/catalog/address";
import type { Catalog, ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { FILE_FIELD, listedFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { isTemporal } from "@/lib/core/catalog/values";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { parseRows, parseSingleRow, unexpected } from "@/lib/core/odata/answers";
import { readBatch } from "@/lib/core/odata/batch";
import { type Erp, isOutOfTime, type RequestOptions } from "@/lib/core/odata/erp";
import { isErpFailure } from "@/lib/core/odata/errors";
import { anyOf, compare, type Filter } from "@/lib/core/odata/filter";
import { collectionPath, type QueryOptions, selectFitsUrl, withQuery } from "@/lib/core/odata/paths";
import type { SharedScan } from "@/lib/core/odata/shared-reads";
import { localize } from "@/lib/core/text/localize";
import { compileCriteria } from "./criteria";
import type { Cursors } from "./cursors";
import type { RowCap } from "./row-cap";
import { hasKey, keyConditions, noSuchRow } from "./row-key";
import { withLimitFields } from "./row-limit";
import type { SearchLists } from "./search-lists";
import { checkNotWithheld, findWithheld } from "./withheld";

/** What one click or one tool call reads with. */
export interface QueryContext {
  erp: Erp;
  catalog: Catalog;
  requestOptions: RequestOptions;
  cursors: Cursors;
  rowCap: RowCap;
  /** Without them, each search reads its rows anew. */
  searchLists?: SearchLists;
  onProgress?(rowsRead: number): void;
}

export function requestPath(formPath: ResolvedFormPath, options: QueryOptions): string {
  return formPath.form.single ? collectionPath(formPath) : withQuery(collectionPath(formPath), options);
}

/** Keys of parents that were found within their form's limit. Each call resolves its form path anew, and so asks again. */
const admitted = new WeakSet<Key>();

export function admitParent(key: Key): Key {
  admitted.add(key);
  return key;
}

/** Fails as `not_found` if a subform lies under a row that is outside the caller's limits. */
async function checkParents(queryContext: QueryContext, { parents }: ResolvedFormPath): Promise<void> {
  for (const [depth, { form, key }] of parents.entries()) {
    if (!form.rowLimit || admitted.has(key)) continue;
    const formPath = { parents: parents.slice(0, depth), form };
    const { filter, matches } = compileCriteria(form, { where: keyConditions(form, key) });
    const rows = await fetchRows(queryContext, formPath, { filter, select: withLimitFields(form, form.key) });
    if (!rows.some((row) => hasKey(form, row, key) && matches(row))) throw noSuchRow(formPath, key);
    admitted.add(key);
  }
}

/** Gives the answer for a form's rows, with the errors that its parents can cause put plainly. */
export async function readCollection(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  path: string,
): Promise<unknown> {
  const { erp, requestOptions } = queryContext;
  await checkParents(queryContext, formPath);
  try {
    return await erp.read({ method: "GET", path }, requestOptions);
  } catch (error) {
    const misread = isErpFailure(error) && error.kind !== "form_closed" && [400, 404].includes(error.status ?? 0);
    if (misread && collectionPath(formPath).includes("%2F")) {
      throw new Failure(
        "unsupported",
        localize("errors.slashInKey", { form: nameOrLabel(formPath.form) }),
        "This tenant cannot address the subforms of such a row. Read the row without them.",
      );
    }
    throw error;
  }
}

/** Columns can differ by user, so a whole row needs only its key, also when it is asked for without its file. */
function isWholeRow(form: Form, select: readonly string[]): boolean {
  return avoidsFile(form, select) && (listedFields(form) ?? []).every((name) => select.includes(name));
}

export interface FetchOptions extends QueryOptions {
  /** The columns without which the rows are of no use. By default all that are selected. */
  required?: readonly string[];
}

function listRequired(form: Form, { select = [], required }: FetchOptions): readonly string[] {
  return required ?? (isWholeRow(form, select) ? [] : select);
}

/** A column that is left out would read as blank, and make a total too low. */
export function checkedRows(form: Form, body: unknown, options: FetchOptions): Row[] {
  if (form.single) return [parseSingleRow(body)].filter((row) => row !== undefined);
  const rows = parseRows(body);
  const required = listRequired(form, options);
  const key = form.key.filter((name) => options.select?.includes(name) ?? true);
  const [missing] = findWithheld(rows.slice(0, 1), key);
  if (missing) throw unexpected(`lacks the column ${missing} of ${form.name}`);
  checkNotWithheld(form, rows, required);
  return rows;
}

/** Equal for rows with the same key. */
export function identity({ key }: Form, row: Row): string {
  return key.length === 1 ? String(row[key[0] ?? ""] ?? "") : key.map((name) => row[name]).join("\0");
}

/** Whether a read of these columns would bring a file's contents along, were its `$select` left out. */
export function avoidsFile(form: Form, select: readonly string[] | undefined): boolean {
  return select !== undefined && !select.includes(FILE_FIELD) && form.fields.some(({ name }) => name === FILE_FIELD);
}

/** Lists of columns that each fit a URL and hold the key. */
function splitColumns(form: Form, select: readonly string[]): string[][] {
  const lists = [[...form.key]];
  for (const name of select.filter((column) => !form.key.includes(column))) {
    if (!selectFitsUrl([...(lists.at(-1) ?? []), name])) lists.push([...form.key]);
    lists.at(-1)?.push(name);
  }
  return lists;
}

/** Reads the same rows once for each list of columns, in one batch, and joins them. */
async function fetchByColumns(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  options: FetchOptions,
): Promise<Row[]> {
  const { form } = formPath;
  const parts = splitColumns(form, options.select ?? []).map((select) => ({
    select,
    path: requestPath(formPath, { ...options, select }),
  }));
  const paths = parts.map(({ path }) => path);
  await checkParents(queryContext, formPath);
  const batched = await readBatch(queryContext.erp, paths, queryContext.requestOptions);
  let joined: Row[] | undefined;
  for (const [index, { select, path }] of parts.entries()) {
    const body = batched[index] ?? (await readCollection(queryContext, formPath, path));
    const required = listRequired(form, options).filter((name) => select.includes(name));
    const rows = checkedRows(form, body, { select, required });
    const keys = (list: Row[]): string => JSON.stringify(list.map((row) => identity(form, row)));
    if (joined && keys(joined) !== keys(rows)) throw unexpected(`held other rows of ${form.name} a moment later`);
    joined = rows.map((row, at) => ({ ...joined?.[at], ...row }));
  }
  return joined ?? [];
}

/**
 * A filter that every row passes, made of the comparisons of a key that paging relies on anyway. Some tenants take
 * minutes over documents with no filter and seconds with one, and it is not known how much a filter must leave out.
 */
function everyRow({ key, fields }: Form): Filter {
  const field = fields.find((one) => key.includes(one.name) && !isTemporal(one));
  const middle = field?.type === "text" ? "M" : 0;
  return field && anyOf(compare(field, "ge", middle), compare(field, "lt", middle));
}

export async function fetchRows(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  asked: FetchOptions,
): Promise<Row[]> {
  const { form } = formPath;
  const options = form.narrowBy && !asked.filter ? { ...asked, filter: everyRow(form) } : asked;
  try {
    if (form.key.length > 0 && avoidsFile(form, options.select) && !selectFitsUrl(options.select ?? []))
      return await fetchByColumns(queryContext, formPath, options);
    return checkedRows(form, await readCollection(queryContext, formPath, requestPath(formPath, options)), options);
  } catch (error) {
    const timedOut = isErpFailure(error) && error.kind === "unavailable" && isOutOfTime(queryContext.requestOptions);
    if (!timedOut || error.delivery !== "lost" || asked.filter || !form.narrowBy) throw error;
    throw new Failure(
      "unavailable",
      localize("tenant.unfilteredSlow", { form: nameOrLabel(form) }),
      `Ask again with a range of dates on ${form.narrowBy}.`,
    );
  }
}

/** Whether a scan that has read something should stop with a cursor, where any other failure is an error. */
export function mustPause(error: unknown, { requestOptions }: QueryContext): boolean {
  return isOutOfTime(requestOptions) || isFailure(error, "rate_limited");
}

/** A question that is older than this when its reading begins was asked in an earlier call. */
const SAME_CALL_MS = 1000;

/** Runs a long read whose pages other scans may share. */
export async function asSharedScan<T>(
  queryContext: QueryContext,
  asked: Pick<SharedScan, "since" | "isDated">,
  read: (queryContext: QueryContext) => Promise<T>,
): Promise<T> {
  const scan = { ...asked, running: true, resumed: performance.now() - asked.since > SAME_CALL_MS };
  try {
    return await read({ ...queryContext, requestOptions: { ...queryContext.requestOptions, scan } });
  } finally {
    scan.running = false;
  }
}

/** For a read that must show what is there now. */
export function unshared(queryContext: QueryContext): QueryContext {
  return { ...queryContext, requestOptions: { ...queryContext.requestOptions, scan: undefined } };
}

/** Only the named columns, so that nothing else that Priority sent gets through. */
export function project(row: Row, names: readonly string[]): Row {
  return Object.fromEntries(names.map((name) => [name, row[name] ?? null]));
}
