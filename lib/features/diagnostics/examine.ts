import { isFailure } from "@/lib/core/errors/failure";
import { parseRows } from "@/lib/core/odata/answers";
import { withDeadline } from "@/lib/core/odata/deadline";
import { withQuery } from "@/lib/core/odata/paths";
import type { Services } from "@/lib/core/services";
import { type RequestTrial, sendPlainly, type Tried } from "@/lib/features/workbench/trial";
import { type Conclusion, EXPERIMENTS, type Quirk, TOO_RISKY } from "./experiments";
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

async function experiment(
  subject: ExaminedForm | undefined,
  send: Send,
  { progress }: ErpJobContext,
): Promise<DoctorFinding[]> {
  const findings: DoctorFinding[] = [];
  const experiments = Object.entries(EXPERIMENTS);
  for (const [quirk, run] of experiments) {
    const evidence: RequestTrial[] = [];
    const unanswered = findings.filter((finding) => finding.evidence.at(-1)?.outcome === "unanswered");
    let conclusion: Conclusion = { verdict: "unknown", doubt: subject ? "noAnswer" : "noForm" };
    if (subject && unanswered.length < MAX_UNANSWERED) {
      conclusion = await run({
        ...subject,
        rowCap: findings.find(({ quirk, verdict }) => quirk === "rowCap" && verdict === "found")?.rows,
        async send(path) {
          const tried = await send(path);
          evidence.push(tried.trial);
          return tried;
        },
      });
    }
    progress(findings.push({ quirk: quirk as Quirk, ...conclusion, evidence }), experiments.length);
  }
  return [
    ...findings,
    ...TOO_RISKY.map((quirk): DoctorFinding => ({ quirk, verdict: "unknown", doubt: "risky", evidence: [] })),
  ];
}

/** Sends nothing but GETs, one at a time. */
export async function examine(
  { erp, availability, source }: Pick<Services, "erp" | "availability" | "source">,
  context: ErpJobContext,
): Promise<DoctorReport> {
  const { catalog, turn } = context;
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
  const findings = await experiment(subject, send, context);
  return {
    checkedAt: new Date().toISOString(),
    login: "accepted",
    ...identity,
    company,
    simulated: source().simulated,
    forms: catalog.names.length,
    subject: subject?.form,
    findings,
  };
}
