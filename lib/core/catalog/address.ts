import * as z from "zod";

export type Value = string | number | null;

/** A row's own columns, under Priority's names. */
export type Row = Record<string, Value>;

export type Key = Record<string, Value>;

export interface Step {
  form: string;
  key: Key;
}

/** Where rows are: a top-level form, or a subform under the rows in `parents`, from the top down. */
export interface FormPath {
  parents: Step[];
  form: string;
}

/** One row. Tools, the activity log and page links all name a row this way. */
export interface Address extends FormPath {
  key: Key;
}

const MAX_DEPTH = 12;

export const keySchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

export const formPathShape = {
  form: z.string().min(1).max(200).describe("Its name, such as ORDERS"),
  parents: z
    .array(z.strictObject({ form: z.string().min(1), key: keySchema }))
    .max(MAX_DEPTH)
    .default([])
    .describe("For a subform: the rows above it, from the top down"),
};

export function pickKey(form: { key: readonly string[] }, row: Row): Key {
  return Object.fromEntries(form.key.map((name) => [name, row[name] ?? null]));
}

/** The place of a row's subform. */
export function childFormPath(parent: Address, subform: string): FormPath {
  return { parents: [...parent.parents, { form: parent.form, key: parent.key }], form: subform };
}

/** Equal for equal keys, in whatever order their parts are given. */
export function keyId(key: Key): string {
  return Object.keys(key)
    .sort()
    .map((name) => encodeURIComponent(key[name] ?? ""))
    .join(",");
}

export function formPathId({ parents, form }: FormPath): string {
  return [...parents.map((step) => `${step.form}:${keyId(step.key)}`), form].join("/");
}

export function addressId(address: Address): string {
  return `${formPathId(address)}:${keyId(address.key)}`;
}

export function withoutSuffix(subform: string): string {
  return subform.replace(/_SUBFORM$/, "");
}
