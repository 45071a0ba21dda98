import type { Row } from "@/lib/core/catalog/address";
import { localize } from "@/lib/core/text/localize";
import { type ErpFailure, erpFailure } from "./errors";

export function unexpected(what: string): ErpFailure {
  return erpFailure("bad_response", localize("errors.erpUnexpected", { what }), { delivery: "answered" });
}

function isRow(value: unknown): value is Row {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseRows(body: unknown): Row[] {
  const rows: unknown = isRow(body) ? body.value : undefined;
  if (!Array.isArray(rows) || !rows.every(isRow)) throw unexpected("holds no list of rows");
  return rows;
}

/** An empty single-row subform comes as no body, `null`, an empty list, or an object with only its context. */
export function parseSingleRow(body: unknown): Row | undefined {
  const row: unknown = isRow(body) && "value" in body ? body.value : body;
  if (Array.isArray(row)) return parseSingleRow(row[0]);
  return isRow(row) && Object.keys(row).some((name) => !name.startsWith("@")) ? row : undefined;
}
