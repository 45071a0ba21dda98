import type { Row } from "@/lib/core/catalog/address";
import { formAt, hasField, toFormPath } from "@/lib/core/catalog/locate";
import type { Role } from "@/lib/core/policy/roles";
import { isNamed, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRow } from "./look";
import { predictField } from "./predict-row";

/**
 * Whose a write is: for each row from the top down to the written one, its values in the fields by which any role is
 * limited. A new row has those that can be foreseen. `queryContext` sees every form.
 */
export async function readScope(
  queryContext: QueryContext,
  write: ProposedWrite,
  roles: Iterable<Role>,
): Promise<Row[] | undefined> {
  const rules = [...roles].flatMap(({ rows }) => Object.entries(rows));
  if (rules.length === 0) return undefined;
  const { parents, form: own } = toFormPath(write.formPath);
  const rows = [...parents, { form: own, key: write.action === "update" ? write.key : undefined }].map(
    async ({ key, ...step }, depth) => {
      const formPath = { ...step, parents: parents.slice(0, depth) };
      const form = formAt(queryContext.catalog, formPath);
      const names = rules
        .flatMap(([name, where]) => (isNamed(form, [name]) ? where.map(({ field }) => field) : []))
        .filter((name) => hasField(form, name));
      const stored = key && names.length > 0 ? await readRow(queryContext, { ...formPath, key }, form) : undefined;
      const row = { form, stored, written: stored ? {} : (write.values as Row) };
      const values = names.map(async (name) => [name, (await predictField(queryContext, row, name))?.[0]]);
      return Object.fromEntries(await Promise.all(values));
    },
  );
  return Promise.all(rows);
}
