import * as z from "zod";
import type { Row, Value } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";
import { parseBody } from "@/lib/simulator/server/model/body";
import type { ServiceRequest } from "@/lib/simulator/server/model/call";
import { requestedTime, storedDate } from "@/lib/simulator/server/model/clock";
import { EDM_TYPES, isTextSwitch } from "@/lib/simulator/server/model/csdl";
import { odataError } from "@/lib/simulator/server/model/reply";

/** One row of a request's body. */
export interface Input {
  values: Row;
  /** For a text form: add to the text instead of replacing it. */
  append: boolean;
  children: { property: string; input: Input }[];
}

const MAX_DEPTH = 12;
const objectSchema = z.record(z.string(), z.unknown());

/** The whole body is read before any row is saved, so a malformed one saves nothing. */
export function parseWriteInput(call: ServiceRequest, type: EntityType): Input {
  return parseRow(parseBody(call.body, objectSchema), type, call, 0);
}

function parseRow(sent: Record<string, unknown>, type: EntityType, call: ServiceRequest, depth: number): Input {
  const input: Input = { values: {}, append: sent.APPEND === true, children: [] };
  for (const [name, value] of Object.entries(sent)) {
    if (name.includes("@")) continue;
    if (isTextSwitch(type, name)) {
      if (value === null || typeof value === "boolean") continue;
      throw odataError(400, `Cannot convert the literal ${JSON.stringify(value)} to the expected type 'Edm.Boolean'.`);
    }
    const column = type.columns.find((candidate) => candidate.name === name);
    if (column) {
      input.values[name] = parseValue(column, value, call);
      continue;
    }
    const link = type.links.find(({ property }) => property === name);
    const childType = link && call.tenant.company.schema.type(link.type);
    if (!childType)
      throw odataError(400, `The property '${name}' does not exist on type 'Priority.OData.${type.name}'.`);
    if (value === null) continue;
    const rows = z.array(objectSchema).safeParse(link.single ? [value] : value).data;
    if (!rows || depth >= MAX_DEPTH) {
      throw odataError(400, `The property '${name}' needs ${link.single ? "an object" : "an array of objects"}.`);
    }
    for (const row of rows) input.children.push({ property: name, input: parseRow(row, childType, call, depth + 1) });
  }
  return input;
}

function parseValue(column: Column, value: unknown, { tenant: { quirks } }: ServiceRequest): Value {
  const { type, scale } = column;
  if (value === null) return null;
  if (type === "text" && typeof value === "string") return value || null;
  if (type === "integer" && typeof value === "number" && Number.isSafeInteger(value)) return value;
  if (type === "decimal" && typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) {
    // A scale of 0 is no reason to round: real schemas declare it for columns that hold fractions.
    return scale ? Number(value.toFixed(Math.min(scale, 20))) : value;
  }
  const time = type.startsWith("date") && typeof value === "string" ? requestedTime(value, quirks) : undefined;
  if (time !== undefined) return storedDate(time).slice(0, type === "date" && !quirks.daysKeepMinutes ? 10 : 19);
  const literal = JSON.stringify(value);
  throw odataError(
    400,
    `Cannot convert the literal ${literal} of '${column.name}' to the expected type '${EDM_TYPES[type]}'.`,
  );
}
