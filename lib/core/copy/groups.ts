import type { Dataset, DatasetTable, Definitions, Proof } from "@/lib/core/analysis/definitions";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";

/** Forms that are read and refreshed together: one form, or the documents whose lines one flat form lists. */
export interface CopyGroup {
  name: string;
  forms: string[];
  /** How to tell whether their flat form can be trusted. */
  proof?: Proof;
  /** The profile did not name it, but a dataset over one that it named looks codes up in it. */
  isCodeTable?: boolean;
}

/** They hold nothing of a client's trade, so they come along unasked. */
const CODE_TABLES = ["CURRENCIES", "ORDSTATUS", "AGENTS"];

/** Where the name does not follow from the form's. */
const LINES: Record<string, string> = { OBLIGO: "OBLIGO_FNCITEMS", WAREHOUSES: "WARHSBAL", FNCTRANS: "FNCITEMS" };

/** The subform that holds a form's lines: ORDERITEMS for ORDERS, and TRANSORDER_D for DOCUMENTS_D. */
export function findLinesForm(catalog: Catalog, form: Form): Form | undefined {
  const [, kind] = /^DOCUMENTS(_\w+)$/.exec(form.name) ?? [];
  const wanted = LINES[form.name] ?? (kind ? `TRANSORDER${kind}` : `${form.name.replace(/S$/, "")}ITEMS`);
  const hasLines = form.subforms.some(({ name, single, defined }) => name === wanted && defined && !single);
  return hasLines ? catalog.subform(form, wanted) : undefined;
}

function listTables({ tables = {}, sources = [] }: Dataset): DatasetTable[] {
  return [tables, ...sources.map((source) => source.tables)].flatMap((some) => Object.values(some));
}

export function listGroups(catalog: Catalog, { datasets }: Definitions, named: readonly string[]): CopyGroup[] {
  const has = (form: string): boolean => catalog.names.includes(form);
  const proofs = [...datasets.values()].flatMap(({ sources = [] }) => sources.flatMap(({ proof }) => proof ?? []));
  const asked = named.map((form): CopyGroup => {
    const proof = proofs.find(({ flat, documents }) => flat === form || form in documents);
    const forms = Object.keys(proof?.documents ?? {});
    const isWhole = proof && [proof.flat, ...forms].every(has);
    return isWhole ? { name: forms.join("+"), forms, proof } : { name: form, forms: [form] };
  });
  const kept = asked.flatMap(({ forms }) => forms);
  const tables = [...datasets.values()].map(listTables);
  const served = tables.filter((some) => some.some(({ form, narrowed_by }) => narrowed_by && kept.includes(form)));
  // Any answer with money names the company's currency.
  const looksUp = (code: string): boolean =>
    code === "CURRENCIES" ? served.length > 0 : served.flat().some(({ form }) => form === code);
  const codes = CODE_TABLES.filter((form) => has(form) && looksUp(form) && !kept.includes(form));
  return [
    ...new Map(asked.map((group) => [group.name, group])).values(),
    ...codes.map((form) => ({ name: form, forms: [form], isCodeTable: true })),
  ];
}
