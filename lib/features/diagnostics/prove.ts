import { loadDefinitions } from "@/lib/core/analysis/definitions";
import { listProofTables, proveFlatForm } from "@/lib/core/analysis/flat-proof";
import { findMissingName } from "@/lib/core/analysis/table";
import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { type Assumption, findDocumentDay, type TenantFindings } from "@/lib/core/catalog/findings";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import { parseRows } from "@/lib/core/odata/answers";
import { sendBatch } from "@/lib/core/odata/batch";
import { withDeadline } from "@/lib/core/odata/deadline";
import { isOutOfTime, type RequestOptions } from "@/lib/core/odata/erp";
import { isErpFailure } from "@/lib/core/odata/errors";
import { compare } from "@/lib/core/odata/filter";
import { rowPath, withQuery } from "@/lib/core/odata/paths";
import { createRowCap } from "@/lib/core/records/row-cap";
import { findWithheld } from "@/lib/core/records/withheld";
import type { Services } from "@/lib/core/services";
import { type Documents, TRIALS, type TrialGround } from "./assumptions";
import type { ErpJobContext } from "./spare-calls";

export type ProveNeeds = Pick<Services, "erp" | "profile" | "source" | "getCursors">;

export type Proofs = Pick<TenantFindings, "holds" | "flatForms" | "withheld" | "expandedLines">;

/** The trials, the withheld columns and the flat forms. */
export const PROVING_STEPS = Object.keys(TRIALS).length + 2;

const PATIENCE_MS = 20_000;
const FLAT_FORM_MS = 90_000;
const QUICK_MS = 5000;
const DOCUMENT_FORMS = ["ORDERS", "PORDERS", "CPROF"];
const CARD_FORMS = ["CUSTOMERS", "LOGPART", "SUPPLIERS"];
const SAMPLE = 4;
const SAMPLE_DAYS = [30, 365, 7300];
const DAY_MS = 86_400_000;

/** Priority's no, or a broken answer. Anything else says nothing of the request. */
function isRefusal(error: unknown): boolean {
  if (!isErpFailure(error) || ["form_closed", "rate_limited"].includes(error.kind)) return false;
  return error.kind !== "unavailable" || error.status === 500;
}

async function findDocuments(
  { catalog, sample }: Pick<TrialGround, "catalog" | "sample">,
  today: string,
): Promise<Documents | undefined> {
  for (const form of DOCUMENT_FORMS.filter((name) => catalog.names.includes(name)).map(catalog.form)) {
    const [key] = form.key;
    const day = findDocumentDay(form);
    if (!key || !day || form.key.length > 1) continue;
    const subform = form.subforms.find(({ name, defined }) => defined && name.endsWith("ITEMS"));
    for (const days of SAMPLE_DAYS) {
      const from = `${new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10)}T00:00:00Z`;
      const found = await sample(
        withQuery(form.name, { filter: compare(getField(form, day), "ge", from), top: SAMPLE }),
      );
      const rows = found.filter((row) => !/[/*%]/.test(String(row[key])));
      if (rows.length > 1) return { form, key, rows, lines: subform && catalog.subform(form, subform.name) };
    }
  }
  return undefined;
}

async function listWithheld(
  { catalog, sample }: Pick<TrialGround, "catalog" | "sample">,
  documents: Documents | undefined,
): Promise<Proofs["withheld"]> {
  const samples: [Form, Row[]][] = documents ? [[documents.form, documents.rows]] : [];
  if (documents?.lines) {
    const path = rowPath({ parents: [], form: documents.form }, documents.rows[0] ?? {});
    samples.push([documents.lines, await sample(`${path}/${documents.lines.property}`)]);
  }
  for (const form of CARD_FORMS.filter((name) => catalog.names.includes(name)).map(catalog.form)) {
    const key = form.fields.find(({ name, type }) => name === form.key[0] && type === "text");
    if (key) samples.push([form, await sample(withQuery(form.name, { filter: compare(key, "ne", ""), top: 2 }))]);
  }
  const names = ({ fields }: Form): string[] => fields.map(({ name }) => name);
  const withheld = samples.map(([form, rows]) => [form.name, findWithheld(rows, names(form))] as const);
  return Object.fromEntries(withheld.filter(([, columns]) => columns.length > 0));
}

/** Tries what reading would like to rely on. It only reads. `catalog` must be unmarked by earlier findings. */
export async function prove(
  { erp, profile, source, getCursors }: ProveNeeds,
  { signal: cancelled, turn }: ErpJobContext,
  catalog: Catalog,
  onStep: () => void,
): Promise<Proofs> {
  async function within<T>(ms: number, work: (requestOptions: RequestOptions) => Promise<T>): Promise<T> {
    await turn();
    return withDeadline(ms, cancelled, (signal) => work({ signal, urgent: false }));
  }
  async function orElse<T>(work: () => Promise<T> | T, onFailure: (error: unknown) => T): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (cancelled.aborted || !isFailure(error) || error.kind === "auth_failed") throw error;
      return onFailure(error);
    }
  }
  const read = (path: string): Promise<unknown> =>
    within(PATIENCE_MS, (options) => erp.read({ method: "GET", path }, options));
  const ground: Omit<TrialGround, "documents"> = {
    catalog,
    timezone: profile.timezone,
    read,
    sample: (path) =>
      orElse(
        async () => parseRows(await read(path)),
        () => [],
      ),
    readBatch: (paths) => within(PATIENCE_MS, (options) => sendBatch(erp, paths, options)),
    isQuick: (path) =>
      within(QUICK_MS, (options) =>
        erp.read({ method: "GET", path }, options).then(
          () => true,
          (error: unknown) => {
            if (isOutOfTime(options) && isErpFailure(error) && error.delivery === "lost") return false;
            throw error;
          },
        ),
      ),
  };

  const documents = await findDocuments(ground, source().today);
  const proofs: Proofs = { holds: {}, flatForms: {}, withheld: await listWithheld(ground, documents) };
  onStep();
  const sources = [...loadDefinitions(profile).datasets.values()].flatMap(({ sources = [] }) => sources);
  for (const proof of sources.flatMap((one) => one.proof ?? [])) {
    if (listProofTables(proof).some((table) => findMissingName(catalog, table))) continue;
    const context = { erp, catalog, cursors: getCursors("doctor"), rowCap: createRowCap() };
    const isGood = await orElse<boolean | undefined>(
      () => within(FLAT_FORM_MS, (requestOptions) => proveFlatForm({ ...context, requestOptions }, proof)),
      () => undefined,
    );
    if (isGood !== undefined) proofs.flatForms[proof.flat] = isGood && proofs.flatForms[proof.flat] !== false;
  }
  onStep();
  for (const [assumption, trial] of Object.entries(TRIALS)) {
    const holds = await orElse(
      () => documents && trial({ ...ground, documents }),
      (error) => (isRefusal(error) ? false : undefined),
    );
    if (holds !== undefined) proofs.holds[assumption as Assumption] = holds;
    onStep();
  }
  return { ...proofs, expandedLines: documents?.lines && `${documents.form.name}/${documents.lines.name}` };
}
