import * as z from "zod";
import type { CallDetail } from "@/lib/core/activity/call";
import { type FormPath, keySchema, type Row, withoutSuffix } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { listFormNames, type Recording } from "./recording";
import { formOn, plainField } from "./sheets";

/** A group's field, or a measure of one. */
export interface FigureColumn {
  field: Field;
  fn?: string;
}

/** The answer of a count or a total. A count is one row with one measure. */
export interface CallFigure {
  formPath: FormPath;
  exact: boolean;
  rowsRead?: number;
  columns: FigureColumn[];
  rows: Row[];
}

const counted = z
  .object({ count: z.number(), exact: z.boolean() })
  .transform(({ count, exact }) => ({ exact, rows_read: undefined, groups: [{ key: {}, values: { count } }] }));

const totalled = z.object({
  exact: z.boolean(),
  rows_read: z.number(),
  groups: z.array(z.object({ key: keySchema, values: keySchema })),
});

const answer = z.union([counted, totalled]);

export function findFigure(recording: Recording, { result, touches: [formPath] }: CallDetail): CallFigure | undefined {
  const parsed = answer.safeParse(result).data;
  if (!parsed || !formPath) return undefined;

  const fieldNamed = (name: string): Field => {
    const steps = name.split(".");
    const { fields } = formOn(recording, [...listFormNames(formPath), ...steps.slice(0, -1).map(withoutSuffix)]);
    return { ...(fields.find((field) => field.name === steps.at(-1)) ?? plainField(name)), name, mandatory: false };
  };
  const measure = (name: string): FigureColumn => {
    const [fn, ...rest] = name.split("_");
    const field = { ...fieldNamed(rest.join("_")), name };
    if (fn === "min" || fn === "max") return { fn, field };
    return { fn, field: { ...field, type: "decimal", scale: fn === "count" ? 0 : (field.scale ?? 0) } };
  };

  const [first = { key: {}, values: {} }] = parsed.groups;
  return {
    formPath,
    exact: parsed.exact,
    rowsRead: parsed.rows_read,
    columns: [
      ...Object.keys(first.key).map((name) => ({ field: fieldNamed(name) })),
      ...Object.keys(first.values).map(measure),
    ],
    rows: parsed.groups.map(({ key, values }) => ({ ...key, ...values })),
  };
}
