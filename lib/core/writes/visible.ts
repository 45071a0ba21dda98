import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { formAt, hasField } from "@/lib/core/catalog/locate";
import type { FailureKind } from "@/lib/core/errors/failure";
import { isFailure } from "@/lib/core/errors/failure";
import { isNarrowed, type Role } from "@/lib/core/policy/roles";
import { limitChecks } from "@/lib/core/records/row-limit";
import type { Write } from "./write";

type Values = Record<string, unknown>;

/** These were worded for the role as it was then, and can quote any field. */
const QUOTING: Partial<Record<FailureKind, string>> = {
  rule_refused: "A business rule refused this write. Nothing was written.",
  conflict: "The row had changed, or was being changed, when this write was to be sent. Nothing was written.",
};

function visibleValues<T extends Values>(form: Form, row: T): T {
  return Object.fromEntries(Object.entries(row).filter(([field]) => hasField(form, field))) as T;
}

/** Those of a write's forms that `catalog` has: from the top down to the written one, and then its subforms. */
export function listWriteForms(catalog: Catalog, { parents, form, subforms }: Write): Form[] {
  const path = [...parents, { form }];
  const formPaths = [
    ...path.map((step, depth) => ({ parents: path.slice(0, depth), form: step.form })),
    ...subforms.map((lines) => ({ parents: path, form: lines.form })),
  ];
  return formPaths.flatMap((formPath) => {
    try {
      return formAt(catalog, formPath);
    } catch (error) {
      if (isFailure(error)) return [];
      throw error;
    }
  });
}

/** A value that is not known counts as outside. */
function isWithin(form: Form, row: Row): boolean {
  if (form.rowLimit?.refusal) return false;
  return limitChecks(form).every(({ condition, holds }) => row[condition.field] !== undefined && holds(row));
}

/**
 * Whether a write is in a form that a role's `catalog` has, and on rows within its limits, as those rows were then. It
 * asks Priority nothing. What is shown of such a write must still go through `visibleWrite`.
 */
export function mayReadWrite(catalog: Catalog, write: Write): boolean {
  const { parents, scope = [] } = write;
  try {
    return [...parents, write].every(({ form }, depth) => {
      const own = depth === parents.length ? { ...write.values, ...scope[depth], ...write.record } : scope[depth];
      return isWithin(formAt(catalog, { parents: parents.slice(0, depth), form }), own ?? {});
    });
  } catch (error) {
    if (isFailure(error)) return false;
    throw error;
  }
}

/**
 * A journal entry without what is hidden from a role now, which it may have seen when it made the write. `catalog` is
 * the role's. Fails as `unknown_form` if the write's own form is hidden.
 */
export function visibleWrite(role: Role, catalog: Catalog, write: Write): Write {
  if (!isNarrowed(role)) return write;
  const form = formAt(catalog, write);
  const findSubform = (name: string): Form | undefined =>
    form.subforms.some((link) => link.defined && [link.name, link.property].includes(name))
      ? catalog.subform(form, name)
      : undefined;

  function visibleBody(body: Values): Values {
    const children = Object.entries(body).flatMap(([name, rows]) => {
      const subform = findSubform(name);
      if (!subform) return [];
      const visible = (row: unknown): Values => visibleValues(subform, row as Values);
      return [[name, Array.isArray(rows) ? rows.map(visible) : visible(rows)]];
    });
    return { ...visibleValues(form, body), ...Object.fromEntries(children) };
  }

  const { request, before, problem } = write;
  // Priority may have moved the row out of the role's rows as it saved it, or the person's rows may be others by now.
  const isOwn = !write.record || isWithin(form, write.record);
  const record = isOwn ? write.record : undefined;
  const plainly = problem && QUOTING[problem.kind];
  return {
    ...write,
    values: visibleValues(form, write.values),
    scope: undefined,
    before: before && visibleValues(form, before),
    record: record && visibleValues(form, record),
    request: request && { ...request, body: visibleBody(request.body) },
    subforms: write.subforms.flatMap(({ form: name, rows, saved }) => {
      const subform = findSubform(name);
      if (!subform) return [];
      const visible = <T extends Values>(row: T): T => visibleValues(subform, row);
      return {
        form: name,
        rows: rows.map(visible),
        saved: isOwn ? saved?.filter((row) => isWithin(subform, row)).map(visible) : undefined,
      };
    }),
    differences: write.differences?.filter(
      ({ line, field }) => isOwn && hasField(line ? findSubform(line.form) : form, field),
    ),
    sideEffects: write.sideEffects?.filter(({ field }) => isOwn && hasField(form, field)),
    // biome-ignore lint/plugin: only an agent reads it
    problem: plainly ? { kind: problem.kind, message: plainly, hint: "A person can read why in the app." } : problem,
  };
}
