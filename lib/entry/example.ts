import type { Field } from "@/lib/catalog/form";
import { isNumeric } from "@/lib/catalog/values";
import { isFlag } from "@/lib/display/flag";
import type { Condition, Operator } from "@/lib/records/query";
import { type EntryFault, type Reading, visibleText } from "./reading";
import { readValue } from "./value";

/** A query by example: what was typed into each field, by the field's name. */
export type Example = Record<string, string>;

const SIGNS: Record<string, Operator> = {
  ">=": "ge",
  "<=": "le",
  "<>": "ne",
  "!=": "ne",
  "!": "ne",
  ">": "gt",
  "<": "lt",
  "=": "eq",
};
const SIGN = new RegExp(`^(?:${Object.keys(SIGNS).join("|")})`);

/** ט is what the Y key types on a Hebrew layout. */
const YES = /^(y|yes|ט|כן)$/i;
const NO = /^(n|no|לא)$/i;

function compare(field: Field, op: Operator, typed: string): Reading<Condition[]> {
  if (!typed.trim()) return { fault: "missing_value" };
  const reading = readValue(field.type, typed);
  return "fault" in reading ? reading : { value: [{ field: field.name, op, value: reading.value }] };
}

function between(field: Field, from: string, to: string): Reading<Condition[]> {
  const [low, high] = [compare(field, "ge", from), compare(field, "le", to)];
  if ("fault" in low) return low;
  return "fault" in high ? high : { value: [...low.value, ...high.value] };
}

function readCondition(field: Field, typed: string): Reading<Condition[]> {
  const text = visibleText(typed);
  if (/^\**$/.test(text)) return { value: [] };
  const sign = SIGN.exec(text)?.[0] ?? "";
  const op = SIGNS[sign] ?? "eq";
  const operand = text.slice(sign.length).trim();
  if (op !== "eq" && op !== "ne") return compare(field, op, operand);

  if (!operand) {
    if (isNumeric(field)) return compare(field, op, "0");
    return { value: [{ field: field.name, op: op === "eq" ? "is_empty" : "not_empty" }] };
  }
  if (sign === "=") return compare(field, op, operand);
  if (isFlag(field) && YES.test(operand)) return compare(field, op, "Y");
  if (isFlag(field) && NO.test(operand)) return compare(field, op === "eq" ? "ne" : "eq", "Y");
  if (field.type === "text" && /[*%]/.test(operand)) return compare(field, op === "eq" ? "like" : "not_like", operand);
  if (operand.includes("*")) return { fault: "pattern_needs_text" };
  const range = sign ? null : /^([^.].*?)\.\.([^.].*)$/.exec(operand);
  return range ? between(field, range[1] ?? "", range[2] ?? "") : compare(field, op, operand);
}

export interface ExampleFault {
  field: string;
  fault: EntryFault | "unknown_field";
}

/** With any fault the query must not run: leaving a condition out would give rows that do not match. */
export function readExample(fields: Field[], example: Example): { where: Condition[]; faults: ExampleFault[] } {
  const where: Condition[] = [];
  const faults: ExampleFault[] = [];
  for (const [name, typed] of Object.entries(example)) {
    const field = fields.find((candidate) => candidate.name === name);
    const reading = field ? readCondition(field, typed) : ({ fault: "unknown_field" } as const);
    if ("fault" in reading) faults.push({ field: name, fault: reading.fault });
    else where.push(...reading.value);
  }
  return { where, faults };
}
