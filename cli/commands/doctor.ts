import { type Command, Option } from "commander";
import { followJob, stopped } from "@/cli/app/progress";
import { type TenantFlags, tenantCommand, withTenant } from "@/cli/app/tenant-command";
import { outFile } from "@/cli/arguments/out-file";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language, localized } from "@/lib/core/text/language";
import { getTranslator, localize } from "@/lib/core/text/localize";
import type { DoctorState } from "@/lib/features/diagnostics/doctor";
import type { DoctorFinding, DoctorReport } from "@/lib/features/diagnostics/examine";
import { VERDICTS } from "@/lib/features/diagnostics/experiments";
import type { FindingLine } from "@/lib/features/diagnostics/findings-text";
import { toShareable } from "@/lib/features/diagnostics/shareable-report";

interface Flags extends TenantFlags {
  lang: Language;
  json?: boolean;
  write?: boolean;
  report?: string;
}

type Lines = NonNullable<DoctorState["lines"]>;

const MAX_PATH_LENGTH = 140;

function explainFinding(finding: DoctorFinding, language: Language): string {
  const t = getTranslator(language, "workbench.doctor");
  const { quirk, rows = 0 } = finding;
  if (finding.verdict === "unknown") return t(`doubts.${finding.doubt}`, { rows });
  if (finding.verdict === "not_found") return t(`quirks.${quirk}.absent`, { rows });
  return `${t(`quirks.${quirk}.meaning`, { rows })} ${t(`quirks.${quirk}.guard`)}`;
}

function listLines(heading: string, lines: FindingLine[], language: Language): string[] {
  const t = getTranslator(language, "tenant.holds");
  const describe = ({ holds, title, meaning, said = "" }: FindingLine): string[] => [
    `  ${title[language]}: ${t(holds === undefined ? "unknown" : holds ? "yes" : "no")}`,
    `    ${meaning[language]} ${said}`.trimEnd(),
  ];
  return lines.length > 0 ? ["", heading, ...lines.flatMap(describe)] : [];
}

function asText(report: DoctorReport, { reading, writing }: Lines, language: Language): string {
  const t = getTranslator(language, "workbench.doctor");
  const facts = [
    `${t("company")}: ${report.company}${report.simulated ? ` (${t("simulated")})` : ""}`,
    `${t("login")}: ${t("accepted")}${report.user ? ` (${report.user})` : ""}`,
    `${t("version")}: ${report.version ?? t("noVersion")}`,
    `${t("forms")}: ${report.forms}`,
  ];
  const describe = (finding: DoctorFinding): string[] => [
    `  ${t(`quirks.${finding.quirk}.title`)}`,
    `    ${explainFinding(finding, language)}`,
    ...finding.evidence.map(({ path, status, outcome, rows = -1 }) => {
      const sent = decodeURIComponent(path);
      const short = sent.length > MAX_PATH_LENGTH ? `${sent.slice(0, MAX_PATH_LENGTH)}…` : sent;
      return `    GET ${short} -> ${status ?? "-"} ${rows < 0 ? t(`outcomes.${outcome}`) : t("rows", { rows })}`;
    }),
  ];
  const groups = VERDICTS.flatMap((verdict) => {
    const findings = report.findings.filter((finding) => finding.verdict === verdict);
    return findings.length > 0
      ? ["", `${t(`verdicts.${verdict}`)} (${findings.length})`, ...findings.flatMap(describe)]
      : [];
  });
  const tenant = getTranslator(language, "tenant");
  const { customer, order = "-" } = report.writes ?? {};
  return [
    ...facts,
    ...groups,
    ...listLines(tenant("assumptions.heading"), reading, language),
    ...listLines(tenant("writing.heading"), writing, language),
    ...(customer ? ["", tenant("writing.left", { customer, order })] : []),
  ].join("\n");
}

function asJson(report: DoctorReport, lines: Lines): string {
  const findings = report.findings.map((finding) => ({
    ...finding,
    title: localize(`workbench.doctor.quirks.${finding.quirk}.title`),
    meaning: localized((language) => explainFinding(finding, language)),
  }));
  return JSON.stringify({ ...report, findings, lines }, null, 2);
}

export function doctorCommand(): Command {
  return tenantCommand("doctor")
    .description("check a tenant: the login, the version, its quirks, and what reading may rely on")
    .addOption(new Option("--lang <language>", "the language of the report").choices(LANGUAGES).default("en"))
    .option("--json", "report as JSON, in both languages")
    .option("--write", "also check writing, which leaves a test customer and an order; needs --allow-writes")
    .option("--allow-writes", "without it, nothing is written")
    .option("--report <file>", "save the findings with no row, name, address or credential")
    .action(async ({ lang, json, write, report: file, ...flags }: Flags) => {
      const t = getTranslator(lang, "tenant.writing");
      if (write && !flags.allowWrites)
        throw new Failure(
          "not_allowed",
          `--write needs --allow-writes. ${t("plan")}`,
          "Add --allow-writes to go ahead.",
        );
      const save = file === undefined ? undefined : outFile(file);
      const { report, lines, problem, isNew } = await withTenant(flags, async (app) => {
        const doctor = app.api["workbench/doctor"];
        const before = (await doctor.get()).report?.checkedAt;
        if (write) console.error(t("plan"));
        await doctor.post({ write });
        const state = await followJob(app, doctor, "experiments");
        const isNew = state.report?.checkedAt !== before;
        if (!isNew && state.problem && state.problem.kind !== "cancelled") throw Failure.from(state.problem);
        return { ...state, isNew };
      });
      if (!isNew || !report || !lines) throw stopped("Nothing was changed.");
      console.log(json ? asJson(report, lines) : asText(report, lines, lang));
      save?.(toShareable(report));
      if (problem) throw Failure.from(problem);
    });
}
