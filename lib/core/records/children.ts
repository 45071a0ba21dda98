import { pickKey, type Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { readKey, under } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import { BATCH_SIZE, readBatch } from "@/lib/core/odata/batch";
import { compileCriteria } from "./criteria";
import { type Parents, readExpanded } from "./expanded";
import type { IncompleteReason } from "./query";
import {
  admitParent,
  checkedRows,
  fetchRows,
  identity,
  type QueryContext,
  readCollection,
  requestPath,
} from "./query-context";
import { withinLimit, withLimitFields } from "./row-limit";
import { firstScanPage, keyOrder, LARGEST_PAGE, pageOptions, readScanPage, type Scan } from "./scan";

export interface RowWithChildren {
  parent: Row;
  /** Where the children are. */
  formPath: ResolvedFormPath;
  children: Row[];
  shortfall?: IncompleteReason;
}

/** Asked by a filter, since a 404 to its path may also mean that the tenant cannot address its key. */
async function wasRemoved(queryContext: QueryContext, formPath: ResolvedFormPath, row: Row): Promise<boolean> {
  const { form } = formPath;
  const { filter } = compileCriteria(
    { ...form, rowLimit: undefined },
    {
      where: form.key.map((field) => ({ field, op: "eq", value: row[field] ?? "" })),
    },
  );
  const found = await fetchRows(queryContext, formPath, { filter, select: form.key, top: LARGEST_PAGE });
  return !found.some((other) => identity(form, other) === identity(form, row));
}

async function readRest(
  queryContext: QueryContext,
  scan: Scan,
  first: Row[],
): Promise<Pick<RowWithChildren, "children" | "shortfall">> {
  let scanPage = await firstScanPage(queryContext, scan, first, LARGEST_PAGE);
  let children = scanPage.rows;
  while (scanPage.next) {
    scanPage = await readScanPage(queryContext, scan, scanPage.next, LARGEST_PAGE);
    children = children.concat(scanPage.rows);
  }
  return { children, shortfall: scanPage.shortfall };
}

/**
 * Every child row of each parent, in the parents' order. They are read by keyed paths, a batch at a time, unless
 * `$expand` was proved: it makes some tenants cut their answer off. A parent that was removed meanwhile has none.
 * The parents must have been read through the same catalogue, which vouches for their being within its row limits.
 */
export async function* readChildren(
  queryContext: QueryContext,
  from: Parents,
  subform: Form,
  select: string[] | undefined,
  required?: string[],
): AsyncGenerator<RowWithChildren> {
  const isVisible = withinLimit(subform);
  const columns = { select, required };
  const expandedColumns = withLimitFields(subform, select);
  let expands = subform.expandable && from.within;
  for (let rest = from.rows; rest.length > 0; ) {
    const expanded =
      expands && rest.length > BATCH_SIZE
        ? await readExpanded(queryContext, { ...from, rows: rest }, subform, expandedColumns)
        : [];
    if (expanded.length < BATCH_SIZE) expands = false;
    const wanted = rest.slice(0, expanded.length || BATCH_SIZE).map((parent) => {
      const formPath = under(
        from.formPath,
        admitParent(readKey(from.formPath.form, pickKey(from.formPath.form, parent))),
        subform,
      );
      const scan: Scan = { formPath, filter: undefined, select, required, order: keyOrder(subform) };
      return { parent, scan, path: requestPath(formPath, pageOptions(scan, LARGEST_PAGE)) };
    });
    rest = rest.slice(wanted.length);
    const paths = wanted.map(({ path }) => path);
    const batched =
      expanded.length > 0 ? expanded : await readBatch(queryContext.erp, paths, queryContext.requestOptions);
    const lists = batched.map((body) => (body === undefined ? undefined : checkedRows(subform, body, columns)));
    // Once the longest list is known, the shorter ones need no proof that they were not cut.
    queryContext.rowCap.saw(Math.max(...lists.map((rows) => rows?.length ?? 0)));

    for (const [index, { parent, scan, path }] of wanted.entries()) {
      let family: Pick<RowWithChildren, "children" | "shortfall"> = { children: [] };
      try {
        const first =
          lists[index] ?? checkedRows(subform, await readCollection(queryContext, scan.formPath, path), columns);
        family = await readRest(queryContext, scan, first);
      } catch (error) {
        if (!isFailure(error, "not_found") || !(await wasRemoved(queryContext, from.formPath, parent))) throw error;
      }
      yield {
        parent,
        formPath: scan.formPath,
        children: family.children.filter(isVisible),
        shortfall: family.shortfall,
      };
    }
  }
}
