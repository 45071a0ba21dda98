import { FILE_FIELD } from "./content";
import type { Form } from "./form";

const BY_RULE = 12;

/** The fields that are wanted first: a known form's usual ones, or else those that Priority itself puts first. */
export function defaultFields(form: Form): string[] {
  const names = form.fields
    .filter(({ autoUnique, name }) => !autoUnique && name !== FILE_FIELD)
    .map(({ name }) => name);
  const usual = form.defaultColumns?.filter((name) => names.includes(name)) ?? [];
  return usual.length > 0 ? usual : names.slice(0, BY_RULE);
}
