import { type Command, Option } from "commander";
import { followJob, stopped } from "@/cli/app/progress";
import { type TenantFlags, tenantCommand, withTenant } from "@/cli/app/tenant-command";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language, localized } from "@/lib/core/text/language";
import { getTranslator, localize } from "@/lib/core/text/localize";
import type { DoctorFinding, DoctorReport } from "@/lib/features/diagnostics/examine";
import { VERDICTS } from "@/lib/features/diagnostics/experiments";

interface Flags extends TenantFlags {
  lang: Language;
  json?: boolean;
}

const MAX_PATH_LENGTH = 140;

function explainFinding(finding: DoctorFinding, language: Language): string {
  const t = getTranslator(language, "workbench.doctor");
  const { quirk, rows = 0 } = finding;
  if (finding.verdict === "unknown") return t(`doubts.${finding.doubt}`, { rows });
  if (finding.verdict === "not_found") return t(`quirks.${quirk}.absent`, { rows });
  return `${t(`quirks.${quirk}.meaning`, { rows })} ${t(`quirks.${quirk}.guard`)}`;
}

function asText(report: DoctorReport, language: Language): string {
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
  return [...facts, ...groups].join("\n");
}

function asJson(report: DoctorReport): string {
  const findings = report.findings.map((finding) => ({
    ...finding,
    title: localize(`workbench.doctor.quirks.${finding.quirk}.title`),
    meaning: localized((language) => explainFinding(finding, language)),
  }));
  return JSON.stringify({ ...report, findings }, null, 2);
}

export function doctorCommand(): Command {
  return tenantCommand("doctor")
    .description("check a tenant by reading alone: the login, the version, and which quirks it has")
    .addOption(new Option("--lang <language>", "the language of the report").choices(LANGUAGES).default("en"))
    .option("--json", "report as JSON, in both languages")
    .action(async ({ lang, json, ...flags }: Flags) => {
      const { report, problem } = await withTenant(flags, async (app) => {
        const doctor = app.api["workbench/doctor"];
        await doctor.post();
        const state = await followJob(app, doctor, "experiments");
        if (state.problem && state.problem.kind !== "cancelled") throw Failure.from(state.problem);
        return state;
      });
      if (problem || !report) throw stopped("Nothing was changed.");
      console.log(json ? asJson(report) : asText(report, lang));
    });
}
