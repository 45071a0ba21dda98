import type { EntityType, Schema } from "@/lib/catalog/schema";
import { everyType, typesNamed } from "./narrow-schema";
import type { Profile } from "./profile";
import { ruleKind } from "./rules";

/** The names in a profile that match nothing. A misspelt one hides or protects nothing, and only the schema can tell. */
export function strayNames(
  { roles, rules, forms = [], protected: { declared }, sensitive }: Profile,
  schema: Schema,
): string[] {
  const typesOf = (form: string): EntityType[] => typesNamed(schema, form).flatMap((type) => schema.type(type) ?? []);
  const has = (types: EntityType[], field: string): boolean =>
    types.some(({ columns }) => columns.some(({ name }) => name === field));
  function isKnownField(pattern: string): boolean {
    const [first = "", field] = pattern.split(".");
    return field ? has(typesOf(first), field) : has(everyType(schema), first);
  }

  const ruled = rules.map((rule) => ruleKind(rule).governs(rule));
  const all = [...roles.values()];
  const formNames = [
    ...forms,
    ...declared.forms,
    ...sensitive.declared.forms,
    ...all.flatMap((role) => role.hiddenForms),
  ];
  const fields = [
    ...declared.fields,
    ...sensitive.declared.fields,
    ...all.flatMap((role) => role.hiddenFields),
    ...ruled.flatMap((names) => names.fields),
  ];
  const documents = ruled.flatMap((names) => (names.fields.length > 0 ? [] : names.forms));
  return [
    ...[...new Set([...formNames, ...documents])].filter((form) => typesOf(form).length === 0),
    ...[...new Set(fields)].filter((pattern) => !isKnownField(pattern)),
  ];
}
