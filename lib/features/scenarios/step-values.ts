import { localized } from "@/lib/core/text/language";
import type { ScenarioStep } from "./format";

/**
 * What a value is to its step. A `key` finds a row or a write, `data` is compared or written, `sql` is a query, and a
 * `name` is a form's, a field's or an option's.
 */
export type ValueKind = "question" | "words" | "key" | "data" | "sql" | "name";

export type StepValue = string | number;
export type ChangeValue = (value: StepValue, kind: ValueKind, field: string) => StepValue;

const KEYS = ["key", "expect", "cursor", "write_id"];
const DATA = ["value", "values", "params", "query", "summary", "to", "subject", "body"];

function classify(path: string[]): ValueKind {
  if (path.some((name) => KEYS.includes(name))) return "key";
  // A read's `subforms` is a list of names, and a write's holds rows.
  if (path.some((name) => DATA.includes(name)) || (path[0] === "subforms" && path.length > 2)) return "data";
  return path[0] === "sql" ? "sql" : "name";
}

function mapArgument(given: unknown, change: ChangeValue, path: string[], field: string): unknown {
  if (typeof given === "string" || typeof given === "number") return change(given, classify(path), field);
  if (Array.isArray(given)) return given.map((one, at) => mapArgument(one, change, [...path, String(at)], field));
  if (!given || typeof given !== "object") return given;
  const compared = "op" in given && "field" in given ? String(given.field) : undefined;
  return Object.fromEntries(
    Object.entries(given).map(([name, inner]) => [name, mapArgument(inner, change, [...path, name], compared ?? name)]),
  );
}

/** The step with each of its texts, and each text or number of its arguments, put through `change`. */
export function mapStepValues(step: ScenarioStep, change: ChangeValue): ScenarioStep {
  const changed = { ...step };
  for (const action of ["ask", "reply", "caption"] as const) {
    const text = step[action];
    const kind = action === "ask" ? "question" : "words";
    if (!text) continue;
    const he = String(change(text.he, kind, ""));
    changed[action] = text.en === text.he ? localized(() => he) : { he, en: String(change(text.en, kind, "")) };
  }
  if (step.with) changed.with = mapArgument(step.with, change, [], "") as ScenarioStep["with"];
  return changed;
}
