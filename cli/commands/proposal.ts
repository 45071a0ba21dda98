import { Command, Option } from "commander";
import { withApp } from "@/cli/app/join";
import { withTenantFlags } from "@/cli/arguments/flags";
import { outFile } from "@/cli/arguments/out-file";
import { loadRecordings } from "@/cli/record/recordings";
import { SUBJECT_HELP } from "@/cli/record/subject";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { MOST_RUNS } from "@/lib/features/proposal/choose-runs";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";

interface ProposalFlags extends Flags {
  out: string;
  lang?: Language;
  json?: boolean;
}

async function saveProposal(shown: string[], { out, json, lang, ...flags }: ProposalFlags): Promise<void> {
  if (!/\.docx$/i.test(out))
    throw new Failure("invalid_input", `--out names ${out || "nothing"}.`, "Name a file that ends in .docx.");
  if (shown.length > MOST_RUNS)
    throw new Failure("invalid_input", `A proposal shows at most ${MOST_RUNS} runs.`, "Name fewer.");
  const save = outFile(out);
  const settings = resolveSettings(flags);
  const language = lang ?? settings.profile.branding.language;
  const runs = shown.length > 0 ? await loadRecordings(shown, { ...flags, lang: language }) : undefined;
  console.error("Writing the proposal…");
  const proposal = await withApp(settings, ({ api, interrupted: signal }) =>
    api.proposal.post({ language, runs }, { signal }),
  );
  save(Buffer.from(proposal.base64, "base64"));

  const { blanks } = proposal;
  const warnings = proposal.warnings.map(({ en }) => en);
  for (const warning of warnings) console.error(warning);
  const report = { file: out, language, blanks, warnings };
  console.log(json ? JSON.stringify(report, null, 2) : `Saved ${out}, with ${blanks} marked blanks to fill in.`);
}

export function proposalCommand(): Command {
  const command = new Command("proposal")
    .description("write a proposal for a pilot, as a Word file to edit and send")
    .argument("[SCENARIO-OR-RUN...]", `what was shown: ${SUBJECT_HELP} (default: the log's newest runs)`)
    .requiredOption("--out <file>", "a .docx file, replaced only by a whole one")
    .addOption(new Option("--lang <language>", "its language (default: the profile's)").choices(LANGUAGES))
    .option("--json", "report as JSON");
  return withTenantFlags(command).action(saveProposal);
}
