import { nameOrLabel } from "@/lib/core/catalog/labels";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { didYouMean } from "@/lib/core/text/near-names";
import type { FormPath, Key } from "./address";
import type { Catalog, ResolvedFormPath } from "./catalog";
import type { Field, Form } from "./form";
import { readKeyValue } from "./values";

export function getField(form: Form, name: string): Field {
  const field = form.fields.find((candidate) => candidate.name === name);
  if (field) return field;
  const hint = /^\w+\(\w+.*\)$/.test(name)
    ? "A field is a plain name, never a function. For a year or a month, give a range of dates with ge and lt."
    : didYouMean(name, form.fields).trim() || "describe_form lists its fields.";
  throw new Failure("unknown_field", localize("errors.noSuchField", { form: nameOrLabel(form), field: name }), hint);
}

export function hasField(form: Form | undefined, name: string): boolean {
  return form?.fields.some((field) => field.name === name) ?? false;
}

/** Checks that a key is whole, and gives its values their fields' types. */
export function readKey(form: Form, key: Key): Key {
  if (form.key.length === 0 && !form.single) {
    throw new Failure(
      "unsupported",
      localize("errors.noKey", { form: nameOrLabel(form) }),
      "Use query_records with conditions.",
    );
  }
  const given = Object.keys(key);
  if (given.length !== form.key.length || !form.key.every((name) => given.includes(name))) {
    throw new Failure(
      "invalid_input",
      localize("errors.wrongKey", {
        form: nameOrLabel(form),
        key: `{${form.key.join(", ")}}`,
        given: `{${given.join(", ")}}`,
      }),
      "Give every key field, and no other. To look a row up by other fields, use query_records.",
    );
  }
  return Object.fromEntries(form.key.map((name) => [name, readKeyValue(getField(form, name), key[name] ?? null)]));
}

/** The form at a form path. It needs the names of the parents, but not their keys. */
export function formAt(catalog: Catalog, { parents, form }: { parents: { form: string }[]; form: string }): Form {
  const [top = form, ...below] = [...parents.map((step) => step.form), form];
  return below.reduce((parent, name) => catalog.subform(parent, name), catalog.form(top));
}

export function locate(catalog: Catalog, formPath: FormPath): ResolvedFormPath {
  const parents = formPath.parents.map((step, depth) => {
    const form = formAt(catalog, { parents: formPath.parents.slice(0, depth), form: step.form });
    return { form, key: readKey(form, step.key) };
  });
  return { parents, form: formAt(catalog, formPath) };
}

/** The place in its one spelling, which is what addresses are compared by. */
export function toFormPath({ parents, form }: ResolvedFormPath): FormPath {
  return { parents: parents.map((step) => ({ form: step.form.name, key: step.key })), form: form.name };
}

export function under(parent: ResolvedFormPath, key: Key, subform: Form): ResolvedFormPath {
  return { parents: [...parent.parents, { form: parent.form, key }], form: subform };
}
