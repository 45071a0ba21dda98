import type { Database } from "@/lib/core/store/database";
import { keyValueStore, type StoredValue } from "@/lib/core/store/key-value-store";
import type { Form } from "./form";

/** What reading would like to rely on, and only a tenant can tell. */
export type Assumption =
  /** `$batch` answers reads. */
  | "batch"
  /** `$since` gives the orders that changed after a time, and no others. */
  | "since"
  /** `$expand` beside a `$filter` and a `$select` gives whole lines. */
  | "expand"
  /** Documents can be sorted by their internal number, such as `ORD`. */
  | "internalOrder"
  /** `eq ''` finds the rows whose flag is not set. */
  | "blankFlags"
  /** A range on a description finds text that begins with Latin letters or digits. */
  | "latinRanges"
  /** Documents can be read with no filter in a few seconds. */
  | "unfilteredReads"
  /** Dates come with the offsets of the profile's time zone. */
  | "timezone";

/** What `doctor` last found on this client's tenant. It holds no row. */
export interface TenantFindings {
  checkedAt: string;
  /** True where it was proved, false where it was disproved, and missing where the tenant did not show. */
  holds: Partial<Record<Assumption, boolean>>;
  /** Likewise for each flat form, such as `ORDISINGLE`: whether it lists the same lines as its documents do. */
  flatForms: Record<string, boolean>;
  /** By form, the columns that the schema has and rows come without. */
  withheld: Record<string, string[]>;
  /** The lines on which `expand` was proved, as ORDERS/ORDERITEMS. Other subforms are reported to come back empty. */
  expandedLines?: string;
  /** Only a write can show whether `$since` sees a change, so this outlasts examinations that do not write. */
  sinceSeesWrites?: boolean;
  version?: string;
  rowCap?: number;
}

/** The findings that bear on how a form is read. */
export type Proved = Partial<Pick<TenantFindings, "holds" | "withheld" | "expandedLines">>;

/** The built-in simulator is ours, and need not be asked. */
export const PROVED_OF_SIMULATOR: Proved = { holds: { internalOrder: true, latinRanges: true, unfilteredReads: true } };

/** Documents that have another name for their date, and forms that have a CURDATE and are no documents. */
const OWN_DAYS = new Map([
  ["CPROF", ["PDATE"]],
  ["PPROF", ["PDATE"]],
  ["DOCUMENTS_Q", ["STARTDATE"]],
  ["LOGPART", []],
  ["OBLIGO", []],
  ["PHONEBOOK", []],
]);

/** The date of a form of documents, or of their lines. */
export function findDocumentDay({ name, fields }: { name: string; fields: { name: string }[] }): string | undefined {
  return (OWN_DAYS.get(name) ?? ["CURDATE", "IVDATE"]).find((day) => fields.some((field) => field.name === day));
}

/** Notes on a form, and on its fields, what Priority may and may not be asked. */
export function markProved(
  form: Form,
  parent: Form | undefined,
  { holds = {}, withheld = {}, expandedLines }: Proved,
): void {
  if (holds.expand && expandedLines === `${parent?.name}/${form.name}`) form.expandable = true;
  if (!parent && !holds.unfilteredReads) form.narrowBy = findDocumentDay(form);
  for (const field of form.fields) {
    if (field.autoUnique && !form.key.includes(field.name) && !holds.internalOrder) field.unproved = true;
    if (field.type === "text" && holds.latinRanges) field.latinRanges = true;
    if (Object.hasOwn(withheld, form.name) && withheld[form.name]?.includes(field.name)) field.withheld = true;
  }
}

/** Empty until `doctor` has run to its end. What is not proved is read in the safe way. */
export function openFindings(database: Database): StoredValue<TenantFindings> {
  const stored = keyValueStore<TenantFindings>(database, "tenant-findings");
  let findings = stored.get();
  return {
    get: () => findings,
    set(value) {
      stored.set(value);
      findings = value;
    },
  };
}
