import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import type { Form } from "@/lib/core/catalog/form";
import { formAt, getField, hasField, toFormPath } from "@/lib/core/catalog/locate";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { project, type QueryContext } from "@/lib/core/records/query-context";
import { readRow } from "./look";
import { codeName, codesInRow, codesInWrite, type ResolvedCode, resolveCodes } from "./preview/codes";
import { estimateWrite } from "./preview/estimate";
import type { Preview } from "./preview/preview";
import { AMOUNTS, IDENTITY, TERMS } from "./preview/sources";

/** The rows that exist already on the way to what is written: its parents, and the row that an update changes. */
async function readStoredRows(queryContext: QueryContext, write: ProposedWrite): Promise<{ form: Form; row: Row }[]> {
  const { parents, form } = toFormPath(write.formPath);
  const steps = write.action === "update" ? [...parents, { form, key: write.key }] : parents;
  return Promise.all(
    steps.map(async (step, depth) => {
      const address = { ...step, parents: steps.slice(0, depth) };
      const whole = formAt(queryContext.catalog, address);
      return { form: whole, row: await readRow(queryContext, address, whole) };
    }),
  );
}

function describeSubject(catalog: Catalog, form: Form, row: Row, written: object): Preview["subject"] {
  const identity = project(
    row,
    IDENTITY.filter((field) => !(field in written)),
  );
  return codesInRow(catalog, form, identity).map((code) => ({
    ...codeName(code, String(row[code.lookup.fills ?? ""] ?? "")),
    label: getField(form, code.field).label,
  }));
}

/**
 * Reads what a write means, and what its codes' own forms say of them. `queryContext` sees every form, and `shown` only
 * those that people are shown, from which alone names, credit and stock may come.
 */
export async function readPreview(
  queryContext: QueryContext,
  write: ProposedWrite,
  { shown, withBalances, ...options }: { shown: Catalog; today: string; withBalances: boolean; compares: boolean },
): Promise<{ preview: Preview; codes: ResolvedCode[] }> {
  const { catalog } = queryContext;
  const readingStored = readStoredRows(queryContext, write);
  const balances = withBalances ? { ...queryContext, catalog: shown } : undefined;
  const isTarget = (depth: number): boolean => depth === write.formPath.parents.length;
  const [stored, codes, replaced, estimate] = await Promise.all([
    readingStored,
    resolveCodes(queryContext, codesInWrite(catalog, write)),
    readingStored.then((rows) => {
      const old = project(rows.find((_, depth) => isTarget(depth))?.row ?? {}, Object.keys(write.values));
      return resolveCodes(queryContext, codesInRow(catalog, write.formPath.form, old));
    }),
    readingStored.then((rows) =>
      estimateWrite(
        queryContext,
        write,
        rows.map(({ row }) => row),
        { ...options, balances },
      ),
    ),
  ]);

  const names = [...codes, ...replaced].flatMap((code) =>
    code.name && shown.names.includes(code.lookup.form) ? codeName(code, code.name) : [],
  );
  const subject = stored.flatMap(({ form, row }, depth) =>
    describeSubject(catalog, form, row, isTarget(depth) ? write.values : {}),
  );
  const rows = stored.map(({ form, row }, depth) => {
    const watched = [
      ...IDENTITY,
      nameColumn(form.name) ?? "",
      ...TERMS,
      ...(isTarget(depth) && !estimate ? AMOUNTS : []),
    ];
    return project(
      row,
      watched.filter((field) => hasField(form, field)),
    );
  });
  const distinct = [...new Map(names.map((one) => [`${one.field} ${one.code}`, one])).values()];
  return { preview: { names: distinct, subject, rows, estimate }, codes };
}
