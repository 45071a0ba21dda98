import { distance } from "fastest-levenshtein";
import { withoutSuffix } from "@/lib/core/catalog/address";
import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import { everyType, typesNamed } from "./narrow-schema";
import type { Profile } from "./profile";
import { canMail, type Role } from "./roles";
import { ruleKind } from "./rules";

/** Forms, and fields as FIELD or FORM.FIELD. */
interface Names {
  forms: readonly string[];
  fields: readonly string[];
}

/** A name that matches nothing, and the real ones that it is close to. */
export interface Misspelling {
  written: string;
  meant: string[];
}

const findTypes = (schema: Schema, form: string): EntityType[] =>
  typesNamed(schema, form).flatMap((type) => schema.type(type) ?? []);

const columnNames = (types: EntityType[]): string[] => types.flatMap(({ columns }) => columns.map(({ name }) => name));

function isKnownField(schema: Schema, pattern: string): boolean {
  const [first = "", field] = pattern.split(".");
  return columnNames(field ? findTypes(schema, first) : everyType(schema)).includes(field ?? first);
}

function findStrays(schema: Schema, lists: Names[]): Names {
  return {
    forms: [...new Set(lists.flatMap(({ forms }) => forms))].filter((form) => findTypes(schema, form).length === 0),
    fields: [...new Set(lists.flatMap(({ fields }) => fields))].filter((field) => !isKnownField(schema, field)),
  };
}

const hiddenNames = (role: Role): Names => ({ forms: role.hiddenForms, fields: role.hiddenFields });

function limitedNames({ rows }: Role): Names {
  const fields = Object.entries(rows).flatMap(([form, where]) => where.map(({ field }) => `${form}.${field}`));
  return { forms: Object.keys(rows), fields };
}

function writeGuardNames({ rules, protected: { declared } }: Profile): Names[] {
  const ruled = rules.map((rule) => ruleKind(rule).governs(rule));
  return [declared, ...ruled.map(({ forms, fields }) => ({ forms: fields.length > 0 ? [] : forms, fields }))];
}

/** The names in a profile that match nothing. Such a name hides or protects nothing, and only the schema can tell. */
export function strayNames(profile: Profile, schema: Schema): string[] {
  const labelled = [...profile.labels.keys()];
  const { forms, fields } = findStrays(schema, [
    { forms: profile.forms ?? [], fields: [] },
    { forms: labelled.filter((name) => !name.includes(".")), fields: labelled.filter((name) => name.includes(".")) },
    ...writeGuardNames(profile),
    profile.sensitive.declared,
    ...[...profile.roles.values()].flatMap((role) => [hiddenNames(role), limitedNames(role)]),
  ]);
  return [...forms, ...fields];
}

/** One slip in four letters, or the same letters in another order. The closest comes first. */
function closeNames(written: string, names: Iterable<string>): string[] {
  const letters = (name: string): string => [...name].sort().join("");
  const isClose = (name: string): boolean =>
    distance(written, name) <= Math.max(1, Math.max(written.length, name.length) / 4) ||
    (name.length === written.length && letters(name) === letters(written));
  return [...new Set(names)].filter(isClose).sort((a, b) => distance(written, a) - distance(written, b));
}

const subformNames = (types: EntityType[]): string[] =>
  types.flatMap(({ links }) => links.map(({ property }) => withoutSuffix(property)));

/** Priority's own names are often a letter apart, as AINVOICES and CINVOICES are, so a standard one is no slip. */
function closeForms(schema: Schema, form: string): string[] {
  return formTitle(form) ? [] : closeNames(form, [...schema.sets.keys(), ...subformNames(everyType(schema))]);
}

function closeColumns(types: EntityType[], form: string, field: string): string[] {
  return columnLabel(form, field) ? [] : closeNames(field, columnNames(types));
}

/** The slip can be in either half, or be to name a document for a field of its lines. */
function closeFields(schema: Schema, pattern: string): string[] {
  const [form = "", field] = pattern.split(".");
  if (!field) return closeColumns(everyType(schema), "", pattern);
  const types = findTypes(schema, form);
  const others = types.length > 0 ? subformNames(types) : closeForms(schema, form);
  return [
    ...closeColumns(types, form, field).map((name) => `${form}.${name}`),
    ...others.map((name) => `${name}.${field}`).filter((other) => isKnownField(schema, other)),
  ];
}

/**
 * The misspelt names among those that hold this role back. A name that is close to nothing, or only to names that
 * are listed beside it, is taken for one that this tenant does not have.
 */
export function findMisspellings(profile: Profile, role: Role, schema: Schema): Misspelling[] {
  const lists = [
    hiddenNames(role),
    // A wrong field closes its own form, and only a wrong form would leave rows open.
    { ...limitedNames(role), fields: [] },
    ...(role.writes === "none" ? [] : writeGuardNames(profile)),
    ...(canMail(role) ? [profile.sensitive.declared] : []),
  ];
  return lists.flatMap((list) => {
    const { forms, fields } = findStrays(schema, [list]);
    const listed = [...list.forms, ...list.fields];
    function withMeant(written: string, close: string[]): Misspelling[] {
      const meant = close.filter((name) => !listed.includes(name) && !listed.includes(name.replace(/^.*\./, "")));
      return meant.length > 0 ? [{ written, meant: meant.slice(0, 3) }] : [];
    }
    return [
      ...forms.flatMap((form) => withMeant(form, closeForms(schema, form))),
      ...fields.flatMap((field) => withMeant(field, closeFields(schema, field))),
    ];
  });
}
