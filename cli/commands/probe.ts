import type { Command } from "commander";
import { followJob, stopped } from "@/cli/app/progress";
import { type TenantFlags, tenantCommand, withTenant } from "@/cli/app/tenant-command";
import { outFile } from "@/cli/arguments/out-file";
import { Failure } from "@/lib/core/errors/failure";
import { formsCsv, STATE_WORDS } from "@/lib/features/diagnostics/forms-csv";
import type { ProbedForm } from "@/lib/features/diagnostics/probe";

interface Flags extends TenantFlags {
  again?: boolean;
  csv?: string;
  json?: boolean;
}

const RESUME = "What was learnt is kept: run it again to go on.";

function print(forms: ProbedForm[], json: boolean | undefined): void {
  const [open, closed, untried] = ["open", "closed", "unknown"].map(
    (state) => forms.filter(({ availability }) => availability === state).length,
  );
  const width = Math.max(...forms.map(({ form }) => form.length));
  const lines = forms.map(({ form, title, availability, problem }) =>
    [form.padEnd(width), STATE_WORDS[availability].padEnd(7), title.en, problem ? `(${problem.message})` : ""]
      .join("  ")
      .trimEnd(),
  );
  console.log(
    json
      ? JSON.stringify({ open, closed, untried, forms }, null, 2)
      : `${lines.join("\n")}\n\n${open} open, ${closed} closed, ${untried} untried.`,
  );
}

export function probeCommand(): Command {
  return tenantCommand("probe")
    .description("find out which forms are open for the API; stop it at any time, and it goes on from there")
    .argument("[FORM...]", "the forms to try now (default: every form that is still untried)")
    .option("--again", "try every form, also those already known")
    .option("--csv <file>", "also save the list for a spreadsheet")
    .option("--json", "report as JSON")
    .action(async (names: string[], { again = false, csv, json, ...flags }: Flags) => {
      const save = csv === undefined ? undefined : outFile(csv);
      const all = await withTenant(flags, async (app) => {
        const probe = app.api["workbench/probe"];
        await probe.post({ forms: names, again });
        const { problem, done, total } = await followJob(app, probe, "forms");
        if (problem?.kind === "cancelled") throw stopped(`${done} of ${total} forms were tried. ${RESUME}`);
        if (problem)
          throw new Failure(problem.kind, problem.message, done > 0 ? `${problem.hint} ${RESUME}` : problem.hint);
        return app.api["workbench/forms"].get();
      });
      const forms = all.filter(({ form }) => names.length === 0 || names.includes(form));
      save?.(formsCsv(forms));
      print(forms, json);
      const unanswered = forms.filter(({ form, problem }) => problem && names.includes(form)).map(({ form }) => form);
      if (unanswered.length > 0)
        throw new Failure(
          "unavailable",
          `Priority did not show whether these are open: ${unanswered.join(", ")}.`,
          "Try them again later.",
        );
    });
}
