import { isFlag, readFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { isNumeric } from "@/lib/core/catalog/values";
import type { Condition, Operator } from "@/lib/core/records/query";
import { visibleText } from "@/lib/core/text/invisible";
import type { EntryFault, Parsed } from "./parsed";
import { readValue } from "./value";

/** A query by example: what was typed into each field, by the field's name. */
export type QueryByExample = Record<string, string>;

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

/** Letters that have a case, and quote marks and dashes, of which there are many kinds. */
const SPELLED_MANY_WAYS = /[\p{Lu}\p{Ll}\p{Pd}\p{Quotation_Mark}׳״`]/u;

function compare(field: Field, op: Operator, typed: string): Parsed<Condition[]> {
  if (!typed.trim()) return { fault: "missing_value" };
  if (isFlag(field) && !op.endsWith("like") && typed.trim().length > 1 && !readFlag(typed.trim()))
    return { fault: "not_yes_or_no" };
  const queryContext = readValue(field.type, typed, field.monthFirst);
  return "fault" in queryContext ? queryContext : { value: [{ field: field.name, op, value: queryContext.value }] };
}

function between(field: Field, from: string, to: string): Parsed<Condition[]> {
  const [low, high] = [compare(field, "ge", from), compare(field, "le", to)];
  if ("fault" in low) return low;
  return "fault" in high ? high : { value: [...low.value, ...high.value] };
}

function readCondition(field: Field, typed: string): Parsed<Condition[]> {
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
  const flag = isFlag(field) && readFlag(operand);
  if (flag && !/\d/.test(operand)) return compare(field, (flag === "Y") === (op === "eq") ? "eq" : "ne", "Y");
  const like = op === "eq" ? "like" : "not_like";
  if (field.type === "text" && /[*%]/.test(operand)) return compare(field, like, operand);
  if (operand.includes("*")) return { fault: "pattern_needs_text" };
  const range = sign ? null : /^([^.].*?)\.\.([^.].*)$/.exec(operand);
  if (range) return between(field, range[1] ?? "", range[2] ?? "");
  const isLoose = field.type === "text" && !isFlag(field) && SPELLED_MANY_WAYS.test(operand);
  return compare(field, isLoose ? like : op, operand);
}

export interface ExampleFault {
  field: string;
  fault: EntryFault | "unknown_field";
}

/** With any fault the query must not run: leaving a condition out would give rows that do not match. */
export function readExample(fields: Field[], example: QueryByExample): { where: Condition[]; faults: ExampleFault[] } {
  const where: Condition[] = [];
  const faults: ExampleFault[] = [];
  for (const [name, typed] of Object.entries(example)) {
    const field = fields.find((candidate) => candidate.name === name);
    const queryContext = field ? readCondition(field, typed) : ({ fault: "unknown_field" } as const);
    if ("fault" in queryContext) faults.push({ field: name, fault: queryContext.fault });
    else where.push(...queryContext.value);
  }
  return { where, faults };
}
