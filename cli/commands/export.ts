import { Command } from "commander";
import { outFile } from "@/cli/arguments/out-file";
import { loadRecordings } from "@/cli/record/recordings";
import { SUBJECT_HELP, type SubjectFlags, withSubjectFlags } from "@/cli/record/subject";
import { readEnv } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { DEFAULT_PROFILE, readProfile } from "@/lib/core/policy/profile";
import { recordForPage } from "@/lib/features/export/chart-rows";
import { exportPage } from "@/lib/features/export/export-page";
import { listSecrets } from "@/lib/features/export/redactor";
import { TOOL_NAMES } from "@/mcp/tools";

interface Flags extends SubjectFlags {
  out: string;
  json?: boolean;
}

async function exportRuns(given: string[], { out, json, ...flags }: Flags): Promise<void> {
  if (!/\.html?$/i.test(out))
    throw new Failure("invalid_input", `--out names ${out || "nothing"}.`, "Name a file that ends in .html.");
  const save = outFile(out);
  const { lang: language, mask: masks = [] } = flags;
  const { branding, presenter } = flags.profile ? readProfile(flags.profile, TOOL_NAMES) : DEFAULT_PROFILE;
  const recordings = await loadRecordings(given, flags, recordForPage);
  const secrets = listSecrets(readEnv());
  const { html, mostRows } = exportPage(recordings, { language, masks, branding, presenter, secrets });
  save(html);

  const warnings = mostRows
    ? [`To stay under 2 MB, it holds the first ${mostRows} rows of each call, and says so.`]
    : [];
  for (const warning of warnings) console.error(warning);
  const bytes = Buffer.byteLength(html);
  const report = { file: out, bytes, runs: recordings.length, language, masks, warnings };
  console.log(json ? JSON.stringify(report, null, 2) : `Saved ${out} (${(bytes / 1e6).toFixed(1)} MB).`);
}

export function exportCommand(): Command {
  const command = new Command("export")
    .description("make one HTML file that replays scenarios or runs, with no server and no network")
    .argument("<SCENARIO-OR-RUN...>", SUBJECT_HELP)
    .requiredOption("--out <file>", "an .html file, replaced only by a whole page")
    .option("--json", "report as JSON");
  return withSubjectFlags(command).action(exportRuns);
}
