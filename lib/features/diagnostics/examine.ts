import { createCatalog } from "@/lib/core/catalog/catalog";
import type { TenantFindings } from "@/lib/core/catalog/findings";
import { isFailure } from "@/lib/core/errors/failure";
import { parseRows } from "@/lib/core/odata/answers";
import { withDeadline } from "@/lib/core/odata/deadline";
import { withQuery } from "@/lib/core/odata/paths";
import type { Services } from "@/lib/core/services";
import { type RequestTrial, sendPlainly, type Tried } from "@/lib/features/workbench/trial";
import { type Conclusion, EXPERIMENTS, type Quirk, TOO_RISKY } from "./experiments";
import type { WriteReport } from "./findings-text";
import { PROVING_STEPS, type ProveNeeds, prove } from "./prove";
import type { ErpJobContext } from "./spare-calls";
import { type ExaminedForm, findSubject } from "./subject";

export type DoctorFinding = Conclusion & { quirk: Quirk; evidence: RequestTrial[] };

/** There is a report only where the login was accepted. */
export interface DoctorReport {
  checkedAt: string;
  login: "accepted";
  user?: string;
  /** Missing before Priority 22.0, which cannot be asked. */
  version?: string;
  company: string;
  simulated: boolean;
  forms: number;
  /** The form that the experiments read. */
  subject?: string;
  findings: DoctorFinding[];
  /** What reading goes by. Missing where the server stopped answering. */
  proved?: TenantFindings;
  /** Only where writing was tried too. */
  writes?: WriteReport;
}

type Send = (path: string) => Promise<Tried>;

const PATIENCE_MS = 20_000;
// A server that has left this many experiments unanswered is given no more to do.
const MAX_UNANSWERED = 2;

async function identify(
  send: Send,
  root: string,
): Promise<Partial<Pick<DoctorReport, "user" | "version" | "company">>> {
  async function ask(path: string): Promise<string | undefined> {
    const { value } = (await send(path)).body;
    return typeof value === "string" ? value : undefined;
  }
  const version = (await ask("GetPriorityVersion()"))?.split("-")[0];
  const user = await ask("GetLoginName");
  // Unlike the functions, this fails under a wrong company name.
  const companies = await send("GETCOMPANIES").catch((error: unknown) => {
    if (!isFailure(error, "form_closed")) throw error;
  });
  const company = companies?.rows.find(({ NAME }) => root.toLowerCase().endsWith(`/${NAME}`.toLowerCase()));
  return { version, user, company: company?.TITLE?.toString() };
}

function hasGoneQuiet(findings: DoctorFinding[]): boolean {
  return findings.filter(({ evidence }) => evidence.at(-1)?.outcome === "unanswered").length >= MAX_UNANSWERED;
}

function findRowCap(findings: DoctorFinding[]): number | undefined {
  return findings.find(({ quirk, verdict }) => quirk === "rowCap" && verdict === "found")?.rows;
}

async function experiment(subject: ExaminedForm | undefined, send: Send, onStep: () => void): Promise<DoctorFinding[]> {
  const findings: DoctorFinding[] = [];
  for (const [quirk, run] of Object.entries(EXPERIMENTS)) {
    const evidence: RequestTrial[] = [];
    let conclusion: Conclusion = { verdict: "unknown", doubt: subject ? "noAnswer" : "noForm" };
    if (subject && !hasGoneQuiet(findings)) {
      conclusion = await run({
        ...subject,
        rowCap: findRowCap(findings),
        async send(path) {
          const tried = await send(path);
          evidence.push(tried.trial);
          return tried;
        },
      });
    }
    findings.push({ quirk: quirk as Quirk, ...conclusion, evidence });
    onStep();
  }
  return [
    ...findings,
    ...TOO_RISKY.map((quirk): DoctorFinding => ({ quirk, verdict: "unknown", doubt: "risky", evidence: [] })),
  ];
}

export type ExamineNeeds = ProveNeeds & Pick<Services, "availability">;

/** It only reads. */
export async function examine(needs: ExamineNeeds, context: ErpJobContext): Promise<DoctorReport> {
  const { erp, availability, source } = needs;
  const { catalog, turn, progress } = context;
  let done = 0;
  const onStep = (): void => progress(++done, Object.keys(EXPERIMENTS).length + PROVING_STEPS);
  const send: Send = async (path) => {
    await turn();
    return sendPlainly(erp, path, { signal: context.signal, ms: PATIENCE_MS, urgent: false });
  };
  // First, since this throws where a tenant cannot be reached.
  const subject = await findSubject(catalog, availability, async (form, key) => {
    await turn();
    const path = withQuery(form, { filter: `${key} ne ''`, select: [key], top: 10 });
    const body = await withDeadline(PATIENCE_MS, context.signal, (signal) =>
      erp.read({ method: "GET", path }, { signal, urgent: false }),
    );
    return parseRows(body).map((row) => String(row[key]));
  });
  const { company = source().company, ...identity } = await identify(send, erp.root);
  const findings = await experiment(subject, send, onStep);
  // The whole schema, as it is before any findings: those of an earlier run must not decide this one.
  const unmarked = createCatalog(catalog.schema);
  const proofs = hasGoneQuiet(findings) ? undefined : await prove(needs, context, unmarked, onStep);
  const checkedAt = new Date().toISOString();
  return {
    checkedAt,
    login: "accepted",
    ...identity,
    company,
    simulated: source().simulated,
    forms: catalog.names.length,
    subject: subject?.form,
    findings,
    proved: proofs && { checkedAt, ...proofs, version: identity.version, rowCap: findRowCap(findings) },
  };
}
