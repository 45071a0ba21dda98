import type { AvailabilityLog } from "@/lib/core/catalog/availability";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { findDocumentDay } from "@/lib/core/catalog/findings";
import type { Form } from "@/lib/core/catalog/form";
import { isFailure } from "@/lib/core/errors/failure";

/** An open form, and two of its rows, to experiment on. */
export interface ExaminedForm {
  form: string;
  key: string;
  /** The keys of two rows, of which the first can stand in a path. */
  sample: [string, string];
  /** A column outside the key. */
  other?: string;
  subform?: string;
}

// Large enough to show the row cap, and open on most tenants.
const PREFERRED = ["CUSTOMERS", "SUPPLIERS", "LOGPART", "PART"];
const MAX_TRIES = 8;

/** A dropped filter leaves an unfiltered read, which on a form of documents can take minutes. */
function suits(form: Form): boolean {
  const { key, fields } = form;
  const keyIsText = key.length === 1 && fields.some(({ name, type }) => name === key[0] && type === "text");
  return keyIsText && !findDocumentDay(form);
}

function* candidates(catalog: Catalog, availability: AvailabilityLog): Generator<Form> {
  const inState = (state: string): string[] => catalog.names.filter((name) => availability.of(name) === state);
  const preferred = PREFERRED.filter((name) => catalog.names.includes(name) && availability.of(name) !== "closed");
  for (const name of new Set([...preferred, ...inState("open"), ...inState("unknown")])) {
    try {
      if (suits(catalog.form(name))) yield catalog.form(name);
    } catch (error) {
      if (!isFailure(error, "unknown_form")) throw error;
    }
  }
}

export async function findSubject(
  catalog: Catalog,
  availability: AvailabilityLog,
  someKeys: (form: string, key: string) => Promise<string[]>,
): Promise<ExaminedForm | undefined> {
  let tries = 0;
  for (const {
    name,
    key: [key = ""],
    fields,
    subforms,
  } of candidates(catalog, availability)) {
    if (++tries > MAX_TRIES) break;
    const keys = await someKeys(name, key).catch((error: unknown) => {
      if (isFailure(error, "form_closed", "unknown_form", "unknown_field", "erp_refused")) return [];
      throw error;
    });
    const [first, second] = keys.filter((value) => !/[/*]/.test(value));
    if (!first || !second) continue;
    return {
      form: name,
      key,
      sample: [first, second],
      other: fields.find((field) => field.name !== key)?.name,
      // Expanded attachments come as whole files.
      subform: subforms.find(({ name, single, defined }) => defined && !single && !name.includes("EXTFILE"))?.property,
    };
  }
  return undefined;
}
