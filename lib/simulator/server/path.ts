import { createHash } from "node:crypto";
import type { Row } from "@/lib/core/catalog/address";
import type { Column } from "@/lib/core/catalog/schema";
import type { ServiceRequest } from "./model/call";
import { servedDate } from "./model/clock";
import type { StoredRow } from "./model/company";
import type { Quirks } from "./model/quirks";
import { emptyError, FORM_CLOSED, odataError, rowNotFound } from "./model/reply";
import { childTable, flattenedTable, formTable, type StoredRows } from "./model/table";
import { BLANK_DATE, type Comparable, getDomain, keyColumns, toComparable } from "./query/compare";
import { rowWithKey } from "./query/key-index";
import { splitOutside, type Token, tokenize } from "./query/tokens";

export interface PathTarget {
  table: StoredRows;
  /** The table's path under the root, percent-encoded. */
  path: string;
  /** The row that a key names, or the row of a single-row subform if it has one. */
  row: StoredRow | undefined;
  /** The path ends in /$count. */
  count: boolean;
}

export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw odataError(400, "The request URI is not valid.");
  }
}

export function resolvePath(call: ServiceRequest): PathTarget {
  const { quirks } = call.tenant;
  const encoded = (quirks.slashSplitsKey ? call.path.replace(/%2F/gi, "/") : call.path).replace(/\/$/, "").split("/");
  const count = encoded.length > 1 && decodeSegment(encoded.at(-1) ?? "") === "$count";
  const segments = (count ? encoded.slice(0, -1) : encoded).map((raw) => {
    const [, name, key] = /^([^(]+)(?:\((.*)\))?$/s.exec(decodeSegment(raw)) ?? [];
    if (!name) throw emptyError(404);
    return { raw, name, key };
  });
  let target: PathTarget | undefined;
  let above = "";
  for (const { raw, name, key } of segments) {
    const table = target ? getSubform(target, name) : openForm(call, name);
    const row = key ? keyedRow(table, key, call) : table.single ? table.rows[0] : undefined;
    target = { table, path: above + name, row, count };
    above += `${raw}/`;
  }
  if (!target) throw emptyError(404);
  return target;
}

function getSubform({ table, row }: PathTarget, property: string): StoredRows {
  if (!table.type.links.some((link) => link.property === property)) throw emptyError(404);
  if (!row) throw table.single ? rowNotFound() : emptyError(404);
  return childTable(table, row, property);
}

function openForm({ tenant, language, method }: ServiceRequest, form: string): StoredRows {
  const { company, quirks, calledForms } = tenant;
  const mayFlatten = !quirks.subformsHiddenAtTop && method === "GET";
  const table = formTable(company, form) ?? (mayFlatten ? flattenedTable(company, form) : undefined);
  if (!table) throw emptyError(404);
  const isFirstCall = !calledForms.has(form);
  calledForms.add(form);
  if (isFirstCall && quirks.firstCallNotFound) throw emptyError(404);
  const isClosed = company.closedForms.has(form) || isInShare(form, quirks.closedShare);
  if (isClosed && quirks.closedFormsRefused) throw odataError(400, FORM_CLOSED[language]);
  return table;
}

function isInShare(form: string, share: number): boolean {
  return share > 0 && createHash("sha256").update(form).digest().readUInt32BE() / 2 ** 32 < share;
}

function keyedRow(table: StoredRows, text: string, { tenant: { quirks }, method }: ServiceRequest): StoredRow {
  const columns = keyColumns(table.type);
  const parts = splitOutside(text, ",").map(tokenize);
  if (parts.length !== columns.length) {
    if (quirks.partialKey === "notFound") throw emptyError(404);
    const resource = `'Priority.OData.${table.type.name}'`;
    throw odataError(
      400,
      `The number of keys specified in the URI does not match number of key properties for the resource ${resource}.`,
    );
  }
  const key = columns.map((column) => {
    const named = parts.find(
      ([name, sign, ...rest]) => name?.value === column.name && sign?.value === "=" && rest.length === 1,
    );
    const bare = parts.length === 1 && parts[0]?.length === 1 ? parts[0][0] : undefined;
    return keyPart(column, named?.[2] ?? bare, quirks);
  });
  const row = rowWithKey(table, key, quirks);
  if (row) return row;
  if (method !== "PATCH" || quirks.missingRowUpdate === "notFound") throw rowNotFound();
  throw odataError(400, "A record with the specified key was not found");
}

function keyPart(column: Column, token: Token | undefined, quirks: Quirks): Comparable {
  const domain = getDomain(column);
  if (token?.kind === domain) return toComparable(domain, token.value, quirks);
  if (token?.kind === "name" && token.value === "null") return domain === "text" ? "" : BLANK_DATE;
  throw odataError(400, `The key in the request URI is not valid: '${column.name}' needs a ${domain} value.`);
}

/** A row's path under the root, percent-encoded. */
export function rowPath({ table, path }: PathTarget, values: Row, quirks: Quirks): string {
  const columns = keyColumns(table.type);
  if (table.single || columns.length === 0) return path;
  const parts = columns.map((column) => {
    const literal = encodeURIComponent(keyLiteral(column, values, quirks)).replaceAll("'", "%27");
    return columns.length === 1 ? literal : `${column.name}=${literal}`;
  });
  return `${path}(${parts.join(",")})`;
}

function keyLiteral(column: Column, values: Row, quirks: Quirks): string {
  const value = values[column.name];
  const domain = getDomain(column);
  if (domain === "text") return `'${String(value ?? "").replaceAll("'", "''")}'`;
  if (domain === "number") return String(value ?? 0);
  return value ? servedDate(String(value), quirks.dateOffset) : "null";
}
