import * as z from "zod";
import { type Condition, OPERATORS } from "@/lib/core/records/query";
import { fieldName, formName } from "./rules/names";

/** A role's `rows` as the profile has them: by form, the conditions that a row must all meet. */
export type RowRules = Readonly<Record<string, readonly Condition[]>>;

/** What is kept with a person for conditions to refer to, such as their sales rep's code. */
export type PersonValues = Readonly<Record<string, string>>;

const REFERENCE = /^\{\{\s*person\.([^\s{}]+)\s*\}\}$/;
const EXAMPLE = '"{{ person.rep }}"';

const value = z
  .union([z.string(), z.number()], `must be a text or a number. A person's value goes in quotes: ${EXAMPLE}`)
  .refine(
    (given) => !/[{}]|^\W*person\./.test(String(given)) || REFERENCE.test(String(given)),
    `must be exactly like ${EXAMPLE} to take a person's value`,
  );

function isWhole({ op, value, values }: Condition): boolean {
  if (op === "in") return value === undefined && values !== undefined;
  return values === undefined && (value === undefined) === (op === "is_empty" || op === "not_empty");
}

const condition = z
  .strictObject({
    field: fieldName,
    op: z.enum(OPERATORS),
    value: value.optional(),
    values: z.array(value).min(1).optional(),
  })
  .refine(isWhole, "needs values if op is in, nothing if it is is_empty or not_empty, and otherwise a value");

export const rowRulesSchema = z
  .record(formName, z.array(condition).min(1))
  .describe(`By form, the only rows that it may read or write, as in where. A value may be a person's: ${EXAMPLE}`);

/** The name of the person's value that a condition's value stands for, if it does. */
export const referenceIn = (given: Condition["value"]): string | undefined => REFERENCE.exec(String(given))?.[1];

/** The names of the person's values that some conditions need. */
export function listReferences(conditions: readonly Condition[]): string[] {
  const given = conditions.flatMap(({ value, values = [] }) => [value, ...values]);
  return [...new Set(given.flatMap((one) => referenceIn(one) ?? []))];
}

/** For `in`, one value of a person's may list several, with commas between them. */
function splitList(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((one) => one.trim())
    .filter(Boolean);
}

/** The conditions with a person's values filled in, or the name of the first value that the person lacks. */
export function fillReferences(
  conditions: readonly Condition[],
  person: PersonValues,
): { where: Condition[] } | { lacks: string } {
  const held = (name: string): string =>
    Object.hasOwn(person, name) ? (person[name] ?? "").replace(/\p{Cf}/gu, "").trim() : "";
  const lacks = listReferences(conditions).find((name) => splitList(held(name)).length === 0);
  if (lacks !== undefined) return { lacks };
  const where = conditions.map(({ field, op, value, values }): Condition => {
    const name = referenceIn(value);
    if (!values) return { field, op, value: name ? held(name) : value };
    const filled = values.flatMap((one): (string | number)[] => {
      const listed = referenceIn(one);
      return listed ? splitList(held(listed)) : [one];
    });
    return { field, op, values: filled };
  });
  return { where };
}
