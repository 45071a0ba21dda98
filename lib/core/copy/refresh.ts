import { quoteName } from "@/lib/core/analysis/engine";
import { type Key, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { Failure } from "@/lib/core/errors/failure";
import { identity, type QueryContext } from "@/lib/core/records/query-context";
import { keyOrder, type Position, readScanPage } from "@/lib/core/records/scan";
import { localize } from "@/lib/core/text/localize";
import { LAST_KEYS } from "./fill";
import { changedSince, notWhole, readFlatLines, readRows, readSubformLines, topLevel } from "./read-rows";
import type { Snapshot, StoredTable, WrittenKey } from "./state";
import { appendRows, fromFile, startFile, type TableStore, writeParquet } from "./table-files";

/** Our clock may be ahead of Priority's, and a change may be stamped before it can be read. */
const OVERLAP_MS = 5 * 60_000;
/** With more, the form is read whole instead, which holds only a page in memory. */
const MOST_CHANGES = 10_000;

/** What has become of some rows of a form. A key without a row is of one that was removed. */
interface Changes {
  form: Form;
  keys: Key[];
  rows: Row[];
  lines: Row[];
  lastKeys: Key[];
}

async function readLastKeys(context: QueryContext, name: string): Promise<Key[]> {
  const formPath = topLevel(context, name);
  const { form } = formPath;
  const order = keyOrder(form, [{ field: form.key[0] ?? "", direction: "desc" }]);
  const keys: Key[] = [];
  let from: Position | undefined;
  do {
    const scan = { formPath, filter: undefined, select: form.key, order };
    const page = await readScanPage(context, scan, from, LAST_KEYS - keys.length);
    if (page.shortfall) throw notWhole(form);
    keys.push(...page.rows.map((row) => pickKey(form, row)));
    from = page.next;
  } while (from && keys.length < LAST_KEYS);
  return keys;
}

/** The keys that only one list has, less those beyond the end of the other. */
function listDifferences(form: Form, before: Key[], now: Key[]): Key[] {
  function onlyIn(keys: Key[], others: Key[]): Key[] {
    const known = new Set(others.map((key) => identity(form, key)));
    const isShared = (key: Key): boolean => known.has(identity(form, key));
    const reach = others.length < LAST_KEYS ? keys.length : keys.findLastIndex(isShared);
    return keys.slice(0, Math.max(reach, 0)).filter((key) => !isShared(key));
  }
  return [...onlyIn(before, now), ...onlyIn(now, before)];
}

async function readChanges(context: QueryContext, snapshot: Snapshot, name: string, written: Key[]): Promise<Changes> {
  const { method, asOf } = snapshot;
  const form = context.catalog.form(name);
  const before = snapshot.lastKeys[name] ?? [];
  const lastKeys = method.hasSince ? await readLastKeys(context, name) : before;
  const since = changedSince(context, Date.parse(asOf) - OVERLAP_MS);
  const changed = method.hasSince ? await readRows(since, name, [], MOST_CHANGES) : [];
  if (changed.length > MOST_CHANGES)
    throw new Failure("unsupported", localize("copy.tooManyChanges"), "Nothing needs to be done.");

  const doubtful = new Map(
    [...written, ...listDifferences(form, before, lastKeys)].map((key) => [identity(form, key), key]),
  );
  for (const row of changed) doubtful.delete(identity(form, row));
  const found = await Promise.all(
    [...doubtful.values()].map((key) =>
      readRows(
        context,
        name,
        form.key.map((field) => ({ field, op: "eq", value: key[field] ?? "" })),
      ),
    ),
  );
  const rows = [...new Map([...changed, ...found.flat()].map((row) => [identity(form, row), row])).values()];
  const kept = method.lines[name];
  const reading =
    kept && (method.flat ? readFlatLines(context, kept, rows) : readSubformLines(context, name, kept, { rows }));
  const keys = [...doubtful.values(), ...rows.map((row) => pickKey(form, row))];
  return { form, keys, rows, lines: (await reading) ?? [], lastKeys };
}

function matching(pairs: readonly [string, string][]): string {
  const same = ([one, other]: [string, string]): string =>
    `gone.${quoteName(one)} IS NOT DISTINCT FROM kept.${quoteName(other)}`;
  return pairs.map(same).join(" AND ");
}

/** The tables of a form and of its lines, with the changed rows in place of the old. */
async function applyChanges(store: TableStore, snapshot: Snapshot, changes: Changes): Promise<Snapshot["tables"]> {
  const { form, keys, rows } = changes;
  const own = snapshot.tables[form.name];
  if (!own || keys.length === 0) return snapshot.tables;
  const stage = (columns: StoredTable["columns"], some: Row[]): StoredTable =>
    appendRows(store, startFile(store, columns), some);
  const from = (table: StoredTable): string => fromFile(store, table);
  const keyColumns = own.columns.filter(({ name }) => form.key.includes(name));
  const [changed, fresh] = [stage(keyColumns, keys), stage(own.columns, rows)];
  const byKey = matching(form.key.map((name) => [name, name]));

  function replace(table: StoredTable, without: string, added: StoredTable): Promise<StoredTable> {
    const query = `SELECT kept.* FROM ${from(table)} kept ${without} UNION ALL FROM ${from(added)}`;
    return writeParquet(store, added.columns, query, [own as StoredTable, changed, fresh, table, added]);
  }

  const lines = snapshot.method.lines[form.name];
  const linesTable = lines && snapshot.tables[lines.table];
  // A row whose key has changed is known by the internal number that links its lines.
  const renamed = lines && `ANTI JOIN ${from(fresh)} gone ON ${matching(lines.link.map(([name]) => [name, name]))}`;
  const others = `ANTI JOIN ${from(changed)} gone ON ${byKey} ${renamed ?? ""}`;
  const tables = { ...snapshot.tables, [form.name]: await replace(own, others, fresh) };
  if (!linesTable) return tables;
  const documents = `SELECT kept.* FROM ${from(own)} kept SEMI JOIN ${from(changed)} gone ON ${byKey} UNION ALL FROM ${from(fresh)}`;
  const otherLines = `ANTI JOIN (${documents}) gone ON ${matching(lines.link)}`;
  return { ...tables, [lines.table]: await replace(linesTable, otherLines, stage(linesTable.columns, changes.lines)) };
}

/** Takes in the rows that we wrote and, where `$since` works, those that others changed or removed. */
export async function refreshSnapshot(
  context: QueryContext,
  store: TableStore,
  before: Snapshot,
  forms: readonly string[],
  written: readonly WrittenKey[],
): Promise<Snapshot> {
  const asOf = before.method.hasSince ? new Date().toISOString() : before.asOf;
  const keysIn = (name: string): Key[] => written.filter(({ form }) => form === name).map(({ key }) => key);
  let snapshot = { ...before, asOf };
  for (const changes of await Promise.all(forms.map((name) => readChanges(context, before, name, keysIn(name))))) {
    const lastKeys = { ...snapshot.lastKeys, [changes.form.name]: changes.lastKeys };
    snapshot = { ...snapshot, lastKeys, tables: await applyChanges(store, snapshot, changes) };
  }
  return snapshot;
}
