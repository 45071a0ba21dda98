import type { Call, Mark } from "@/lib/core/activity/call";
import { type Address, addressId, type FormPath, formPathId, keyId } from "@/lib/core/catalog/address";

export type CallTouch = Call["touches"][number];

export interface RowMarks {
  mark: Mark;
  cells: Map<string, Mark>;
  /** The fields that looked planted when they were last read. */
  planted: Set<string>;
}

export function touchesAt(call: Call, formPath: FormPath): CallTouch[] {
  const id = formPathId(formPath);
  return call.touches.filter((touch) => touch.form === formPath.form && formPathId(touch) === id);
}

export function touchedFields(call: Call, formPath: FormPath): string[] {
  return touchesAt(call, formPath).flatMap(({ fields }) => fields);
}

// Every visible row asks this of every call on each event, and a call can hold hundreds of rows.
const marksByAddress = new WeakMap<Call, Map<string, Mark>>();

function markLeftBy(call: Call, address: Address): Mark | undefined {
  let marks = marksByAddress.get(call);
  if (!marks) {
    marks = new Map(
      call.touches.flatMap((touch) => touch.rows.map(({ key }) => [addressId({ ...touch, key }), touch.mark])),
    );
    marksByAddress.set(call, marks);
  }
  return marks.get(addressId(address));
}

export function touchesRow(call: Call, address: Address): boolean {
  return markLeftBy(call, address) !== undefined;
}

/** An agent often reads a row back, which must not hide that it wrote to it. */
function stronger(earlier: Mark | undefined, later: Mark): Mark {
  return later === "read" ? (earlier ?? later) : later;
}

export function rowMark(calls: Call[], address: Address): Mark | undefined {
  return calls.flatMap((call) => markLeftBy(call, address) ?? []).reduce<Mark | undefined>(stronger, undefined);
}

/** The marks that calls, oldest first, leave on the rows at one form path, by `keyId`. */
export function markRows(calls: Call[], formPath: FormPath): Map<string, RowMarks> {
  const rows = new Map<string, RowMarks>();
  for (const call of calls) {
    for (const { mark, fields, rows: touched } of touchesAt(call, formPath)) {
      for (const { key, planted = [] } of touched) {
        const row: RowMarks = rows.get(keyId(key)) ?? { mark, cells: new Map(), planted: new Set() };
        row.mark = stronger(row.mark, mark);
        for (const field of fields) row.cells.set(field, stronger(row.cells.get(field), mark));
        for (const field of mark === "read" ? fields : []) row.planted.delete(field);
        for (const field of planted) row.planted.add(field);
        rows.set(keyId(key), row);
      }
    }
  }
  return rows;
}

/** Where a call leads: to the lines of a single document, since that shows the document too, and otherwise to its list. */
export function mainTouch(call: Call): CallTouch | undefined {
  const [first, ...others] = call.touches.toSorted((a, b) => a.parents.length - b.parents.length);
  if (!first || first.rows.length > 1) return first;
  return others.find((touch) => touch.rows.length > 0) ?? first;
}

/** Whether its detail holds the result of a report or a query. Listing the reports touches no form. */
export function hasAnalysis({ tool, status, touches }: Call): boolean {
  return ["run_report", "analyze"].includes(tool) && ["done", "partial"].includes(status) && touches.length > 0;
}
