import { MODULES } from "./menu-modules";
import type { Schema } from "./schema";

/** The forms that the menu, the reports and the rules know by name. */
export const USUAL_FORMS: readonly string[] = MODULES.flatMap(({ groups }) => groups.flatMap(({ forms }) => forms));

/** A schema that is gathered a form at a time, while the whole one is not to be had. */
export interface PartialSchema {
  /** Asks for the forms that were not asked for yet. Gives the same object until one is added, and fails if any failed. */
  include(forms: readonly string[]): Promise<Schema>;
}

/** `fetchForm` gives nothing for a name that is no top-level form. */
export function createPartialSchema(fetchForm: (form: string) => Promise<Schema | undefined>): PartialSchema {
  const asked = new Map<string, Promise<void>>();
  let schema: Schema = { sets: new Map(), type: () => undefined };

  async function add(form: string): Promise<void> {
    const part = await fetchForm(form).catch((error: unknown) => {
      asked.delete(form);
      throw error;
    });
    const type = part?.sets.get(form);
    if (!part || !type) return;
    const before = schema;
    const sets = new Map([...before.sets, [form, type]]);
    schema = { sets, type: (name) => before.type(name) ?? part.type(name), partial: true };
  }

  return {
    async include(forms) {
      for (const form of forms) if (!asked.has(form)) asked.set(form, add(form));
      await Promise.all(forms.map((form) => asked.get(form)));
      return schema;
    },
  };
}

/** The top-level forms that a request names, whichever tool or route it is for. */
export function findNamedForms(input: unknown): string[] {
  const { form, parents, tables } = (input ?? {}) as { form?: unknown; parents?: unknown; tables?: unknown };
  if (Array.isArray(parents) && parents.length > 0) return findNamedForms({ form: parents[0]?.form });
  if (Array.isArray(tables)) return tables.flatMap((table) => findNamedForms({ form: table?.form }));
  return typeof form === "string" && /^\w{1,40}$/.test(form) ? [form] : [];
}
