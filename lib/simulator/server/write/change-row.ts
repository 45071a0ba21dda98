import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import type { ServiceRequest } from "@/lib/simulator/server/model/call";
import type { Change, Rules, StoredRow } from "@/lib/simulator/server/model/company";
import { missingValue } from "@/lib/simulator/server/model/refusals";
import { keyExists } from "@/lib/simulator/server/model/reply";
import type { StoredRows } from "@/lib/simulator/server/model/table";
import { comparableIn, getDomain, keyColumns } from "../query/compare";
import { forgetIndex, rowWithKey } from "../query/key-index";
import { attachmentValues, isInlineFile } from "./attachment";
import { formRefusal, getLabel, readOnlyColumn, tooLong } from "./refusal";
import { schemaRules } from "./schema-rules";
import { isTextForm } from "./text";

export function createRow(
  call: ServiceRequest,
  table: StoredRows,
  sent: Row,
  line: number,
  sentSubforms: string[],
): StoredRow {
  const subforms = Object.fromEntries(table.type.links.map(({ property }) => [property, []]));
  const row = { values: { ...sent, ...nextNumbers(table, sent) }, subforms };
  const change = buildChange("create", call, table, { sent, before: {}, row, sentSubforms });
  check(call, table, change, line);
  table.rows.push(row);
  settle(call, table, change);
  return row;
}

export function updateRow(
  call: ServiceRequest,
  table: StoredRows,
  row: StoredRow,
  sent: Row,
  line: number,
  sentSubforms: string[],
): void {
  // The rules work on a copy, so that a refusal leaves the stored row as it was.
  const draft = { ...row, values: { ...row.values, ...sent } };
  const change = buildChange("update", call, table, { sent, before: { ...row.values }, row: draft, sentSubforms });
  check(call, table, change, line, row);
  Object.assign(row.values, draft.values);
  settle(call, table, { ...change, row });
}

export function deleteRow(call: ServiceRequest, table: StoredRows, row: StoredRow): void {
  const change = buildChange("delete", call, table, { sent: {}, before: row.values, row });
  const reason = call.tenant.quirks.deleteRefused ? getRules(table).before(change) : undefined;
  if (reason) throw formRefusal(table, 1, reason, call.language);
  table.rows.splice(table.rows.indexOf(row), 1);
  settle(call, table, change);
}

/** Takes back a row that was just created, and the transaction that it cost. */
export function undoCreate(call: ServiceRequest, table: StoredRows, row: StoredRow): void {
  table.rows.splice(table.rows.indexOf(row), 1);
  forgetIndex(table.rows);
  getRules(table).after(buildChange("delete", call, table, { sent: {}, before: row.values, row }));
  call.tenant.transactions--;
}

function getRules({ company, rows }: StoredRows): Rules {
  return company.rules ?? schemaRules(rows);
}

function buildChange(
  kind: Change["kind"],
  { now }: ServiceRequest,
  table: StoredRows,
  rest: Pick<Change, "sent" | "before" | "row"> & Partial<Change>,
): Change {
  const { ancestors, property, type } = table;
  return { kind, ancestors, property, type, now, values: rest.row.values, sentSubforms: [], ...rest };
}

function settle(call: ServiceRequest, table: StoredRows, change: Change): void {
  const keepsKey = table.type.key.every((name) => change.before[name] === change.row.values[name]);
  if (change.kind !== "update" || !keepsKey) forgetIndex(table.rows);
  getRules(table).after(change);
  (change.ancestors[0]?.row ?? change.row).changedAt = call.now;
  call.tenant.transactions++;
}

/** Line numbers such as KLINE, and internal ones such as ORD. */
function nextNumbers({ type, rows }: StoredRows, sent: Row): Row {
  const counted = type.columns.filter(
    (column) =>
      column.type === "integer" && !sent[column.name] && (column.autoUnique || type.key.includes(column.name)),
  );
  const next = (name: string): number =>
    1 + rows.reduce((most, { values }) => Math.max(most, Number(values[name] ?? 0)), 0);
  return Object.fromEntries(counted.map(({ name }) => [name, next(name)]));
}

function check(call: ServiceRequest, table: StoredRows, change: Change, line: number, stored?: StoredRow): void {
  Object.assign(change.row.values, attachmentValues(change));
  const reason = unfitValue(table, change) ?? getRules(table).before(change) ?? blankValue(table, change);
  if (reason) throw formRefusal(table, line, reason, call.language);
  const key = keyColumns(table.type).map((column) => comparableIn(change.row.values, column));
  const holder = key.length > 0 ? rowWithKey(table, key, call.tenant.quirks) : undefined;
  if (holder && holder !== stored) throw keyExists();
}

function unfitValue({ company, type }: StoredRows, { kind, sent, before }: Change): Localized | undefined {
  if (isTextForm(type)) return undefined;
  for (const column of type.columns.filter(({ name }) => name in sent)) {
    const { name, maxLength = Number.POSITIVE_INFINITY } = column;
    const value = sent[name];
    const isLocked = (column.readOnly || column.autoUnique) && !(kind === "create" && type.key.includes(name));
    if (isLocked && comparableIn(sent, column) !== comparableIn(before, column)) {
      return readOnlyColumn(getLabel(company, type.name, name));
    }
    if (column.type === "text" && typeof value === "string" && value.length > maxLength && !isInlineFile(name, value)) {
      return tooLong(getLabel(company, type.name, name), maxLength);
    }
  }
  return undefined;
}

/** An update answers only for the columns that it names. */
function blankValue({ company, type, single }: StoredRows, { kind, sent, row }: Change): Localized | undefined {
  const blank = type.columns.find((column) => {
    const isNeeded = column.mandatory || (!single && type.key.includes(column.name));
    return (
      isNeeded &&
      (kind === "create" || column.name in sent) &&
      getDomain(column) !== "number" &&
      !row.values[column.name]
    );
  });
  return blank && missingValue(getLabel(company, type.name, blank.name));
}
