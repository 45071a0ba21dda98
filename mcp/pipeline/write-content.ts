import type { Row } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import { defaultFields } from "@/lib/core/catalog/default-fields";
import type { Form } from "@/lib/core/catalog/form";
import { formAt } from "@/lib/core/catalog/locate";
import { fieldNames } from "@/lib/core/records/page";
import { findWithheld, projectSent, sayWithheld } from "@/lib/core/records/withheld";
import type { Write, WriteRequest } from "@/lib/core/writes/write";
import { cutText, forModel } from "./model-text";
import { fitting, RESULT_SIZE } from "./result-size";
import type { ToolContext } from "./tool-context";
import type { WriteResult } from "./write-result";

type Viewer = Pick<ToolContext, "catalog" | "warn">;

// Lines stand in the request, the record and the differences, beside a header that can hold a long text in each.
const LIST_SIZE = RESULT_SIZE / 6;
// Room for one long text, as it was sent and as it is stored.
const DIFFERENCES_SIZE = 9000;

function fitList<T>({ warn }: Viewer, items: T[], room: number, name: string, advice: string): T[] {
  const shown = fitting(items, room);
  if (shown.length < items.length)
    warn(`This result was cut to fit: ${name} shows the first ${shown.length} of ${items.length}. ${advice}`);
  return shown;
}

function requestBody(viewer: Viewer, body: WriteRequest["body"], room: number): WriteRequest["body"] {
  function shown(name: string, value: unknown): unknown {
    if (Array.isArray(value)) {
      const rows = value.map((row) => requestBody(viewer, row, room));
      return fitList(viewer, rows, room, `request's ${name}`, "The write has them all.");
    }
    if (value && typeof value === "object") return requestBody(viewer, { ...value }, room);
    const cut = typeof value === "string" ? cutText(value) : value;
    if (cut !== value)
      viewer.warn(`This result was cut to fit: request shows only the start of ${name}. The write has all of it.`);
    return cut;
  }
  return Object.fromEntries(Object.entries(body).map(([name, value]) => [name, shown(name, value)]));
}

function savedRecord(viewer: Viewer, write: Write, record: Row, room: number): WriteResult["record"] {
  const { catalog, warn } = viewer;
  const form = formAt(catalog, write);
  function shown(of: Form, row: Row, fields?: string[]): Row {
    const names = fieldNames(of, fields);
    // A picture is missing because it was not asked for.
    const withheld = findWithheld([row], names).filter((name) => name !== FILE_FIELD);
    if (withheld.length > 0) warn(sayWithheld(of, withheld));
    return forModel(projectSent(row, names), warn);
  }
  const children = write.subforms.flatMap(({ form: name, rows, saved }) => {
    if (!saved) return [];
    const subform = catalog.subform(form, name);
    const fields = [...defaultFields(subform), ...rows.flatMap(Object.keys)];
    const lines = saved.map((row) => shown(subform, row, fields));
    const { property, single } = subform;
    const advice = "Read the rest with query_records and parents.";
    return [[property, single ? (lines[0] ?? null) : fitList(viewer, lines, room, `record's ${property}`, advice)]];
  });
  return { ...shown(form, record), ...Object.fromEntries(children) };
}

/** The parts of a write's result that hold values, cut to fit a model. `write` must hold only what the role may see. */
export function writeContent(
  viewer: Viewer,
  write: Write,
): Pick<WriteResult, "request" | "before" | "record" | "differences" | "also_changed"> {
  const { request, before, record, differences = [], sideEffects = [] } = write;
  const room = LIST_SIZE / Math.max(write.subforms.length, 1);
  const shown = (field: string, value: Row[string]): unknown => forModel({ [field]: value }, viewer.warn)[field];
  const differing = differences.map((one) => ({
    ...one,
    requested: shown(one.field, one.requested),
    stored: shown(one.field, one.stored),
  }));
  const alsoChanged = sideEffects.map(({ field, before, after }) => ({
    field,
    before: shown(field, before),
    after: shown(field, after),
  }));
  if (alsoChanged.length > 0) viewer.warn("Other fields of the row changed along with this write: see also_changed.");
  return {
    request: request && { ...request, body: requestBody(viewer, request.body, room) },
    before: before && forModel(before, viewer.warn),
    record: record && savedRecord(viewer, write, record, room),
    differences:
      differing.length > 0
        ? fitList(viewer, differing, DIFFERENCES_SIZE, "differences", "Read the rows for the rest.")
        : undefined,
    also_changed: alsoChanged.length > 0 ? alsoChanged : undefined,
  };
}
