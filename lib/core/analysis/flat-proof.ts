import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import { fieldNames } from "@/lib/core/records/page";
import type { Condition } from "@/lib/core/records/query";
import type { QueryContext } from "@/lib/core/records/query-context";
import { fetchEnds } from "@/lib/core/records/samples";
import type { Proof } from "./definitions";
import { planTable, readTable, startTable, type Table } from "./table";

/** From each end of each form. Old documents are closed and new ones open, and a flat form may list only one kind. */
const SAMPLE = 5;

function documentLines({ number, same, where }: Proof, form: string, subform: string): Table {
  return { form, fields: [number, ...same.map((field) => `${subform}.${field}`)], where };
}

function flatLines({ flat, number, same, where }: Proof): Table {
  return { form: flat, fields: [number, ...same], where };
}

/** All that a proof reads. A caller who may not see one of these does not get the flat form in its place. */
export function listProofTables(proof: Proof): Table[] {
  const documents = Object.entries(proof.documents).map(([form, subform]) => documentLines(proof, form, subform));
  return [flatLines(proof), ...documents.map((table) => ({ ...table, fields: [...table.fields, proof.day] }))];
}

async function readLines(queryContext: QueryContext, table: Table, only: Condition): Promise<string[] | undefined> {
  const plan = planTable(queryContext.catalog, { ...table, where: [...(table.where ?? []), only] });
  let rows = startTable();
  for await (rows of readTable(queryContext, plan, rows));
  if (rows.shortfall) return undefined;
  return rows.pages.flatMap((page): unknown[] => JSON.parse(page)).map((row) => JSON.stringify(row));
}

/** How many lines were compared, or nothing if they differ. */
async function compareSample(queryContext: QueryContext, proof: Proof, table: Table): Promise<number | undefined> {
  const { formPath, own } = planTable(queryContext.catalog, table).selection;
  const select = fieldNames(formPath.form, [proof.number]);
  const ends = await fetchEnds(queryContext, formPath, proof.day, { filter: own.filter, select, top: SAMPLE });
  const values = [...new Set(ends.flat().map((row) => String(row[proof.number])))];
  if (values.length === 0) return 0;
  const only: Condition = { field: proof.number, op: "in", values };
  const [nested, flat] = await Promise.all([table, flatLines(proof)].map((one) => readLines(queryContext, one, only)));
  return nested && flat && nested.sort().join() === flat.sort().join() ? nested.length : undefined;
}

/** Whether a flat form lists the same lines as the documents' own subforms do, on a sample. */
export async function proveFlatForm(queryContext: QueryContext, proof: Proof): Promise<boolean> {
  const batched = { ...queryContext, erp: withBatchedReads(queryContext.erp) };
  const settled = await Promise.allSettled(
    Object.entries(proof.documents).map(([form, subform]) =>
      compareSample(batched, proof, documentLines(proof, form, subform)),
    ),
  );
  const counts = settled.map((one) => {
    if (one.status === "rejected") throw one.reason;
    return one.value;
  });
  return !counts.includes(undefined) && counts.some(Boolean);
}
