import type { Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { Failure } from "@/lib/core/errors/failure";
import { unexpected } from "@/lib/core/odata/answers";
import { compileCondition } from "./condition";
import type { Condition } from "./query";

/** A form's limit as conditions on a form that has only its fields. It fails where the caller gets no rows at all. */
export function readLimit({ rowLimit, ...form }: Form): { form: Form; where: Condition[] } {
  if (rowLimit?.refusal) throw Failure.from(rowLimit.refusal);
  return { form: { ...form, fields: rowLimit?.fields ?? [] }, where: (rowLimit?.where ?? []) as Condition[] };
}

/** The columns to ask for, so that the rows can be tested against the limit. */
export function withLimitFields({ rowLimit }: Form, select: string[] | undefined): string[] | undefined {
  return select && rowLimit ? [...new Set([...select, ...rowLimit.fields.map(({ name }) => name)])] : select;
}

/** A column that Priority left out would read as blank, which `ne` lets through. */
export function checkHasLimitFields({ name: form, rowLimit }: Form, row: Row): void {
  const absent = rowLimit?.fields.find(({ name }) => row[name] === undefined);
  if (absent) throw unexpected(`lacks the column ${absent.name} of ${form}`);
}

/** The limit's conditions, each with its test. */
export function limitChecks(limited: Form): { condition: Condition; holds(row: Row): boolean }[] {
  const { form, where } = readLimit(limited);
  return where.flatMap((condition, index) => {
    const field = form.fields[index];
    if (!field) return [];
    const { test } = compileCondition(field, condition);
    return { condition, holds: (row) => test(row[field.name]) };
  });
}

/** Tells whether a row, as Priority sent it, is one that the form's reader may see. */
export function withinLimit(form: Form): (row: Row) => boolean {
  const checks = limitChecks(form);
  return (row) => {
    checkHasLimitFields(form, row);
    return checks.every(({ holds }) => holds(row));
  };
}
