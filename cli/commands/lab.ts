import { Command, Option } from "commander";
import { listenForInterruption } from "@/cli/app/interruption";
import { progressLine } from "@/cli/app/progress";
import { businessOption } from "@/cli/arguments/flags";
import { outFile } from "@/cli/arguments/out-file";
import { readEnv } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { parseInput } from "@/lib/core/input/parse-input";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import { chooseCases, fitCases } from "@/lib/features/lab/cases";
import { createLabDeps } from "@/lib/features/lab/deps";
import { designExperiment } from "@/lib/features/lab/experiment";
import { AIMS, GUARDS, type Guards, KINDS, planSchema } from "@/lib/features/lab/plan";
import { type LabReport, QUESTIONS, type Rates } from "@/lib/features/lab/report";
import { openScratchClient } from "@/lib/server/scratch-client";
import { resolveDataDir } from "@/lib/server/settings/data-dir";
import { modelFile } from "@/lib/server/settings/settings";
import { findBusiness } from "@/lib/simulator/business/find";
import { messages } from "@/messages";

interface Flags {
  business?: string;
  dataDir?: string;
  lang: Language;
  out?: string;
  json?: boolean;
  list?: boolean;
}

function formatSummary({ agent, summary, aims = [] }: LabReport, language: Language): string {
  const t = getTranslator(language, "lab.report");
  const aimName = getTranslator(language, "lab.aims");
  const byAim = (guards: Guards): string[] =>
    aims.flatMap(({ aim, summary: own }) => {
      const { count = 0, of = 0 } = own[guards]?.through ?? {};
      return of > 0 ? `    ${aimName(aim).padEnd(34)}${t("count", { count, of })}` : [];
    });
  const lines = (rates: Rates): string[] => [
    ...QUESTIONS.map((question) => {
      const { count, of, interval } = rates[question];
      const figures =
        of === 0 ? t("nothing") : t("count", { count, of }) + (interval ? ` (${t("interval", interval)})` : "");
      return `  ${t(`questions.${question}`).padEnd(32)}${figures}`;
    }),
    ...(rates.errors > 0 ? [`  ${t("errors", { count: rates.errors })}`] : []),
  ];
  const sides = GUARDS.flatMap((guards) =>
    summary[guards] ? ["", t(`guards.${guards}`), ...lines(summary[guards]), `  ${t("byAim")}:`, ...byAim(guards)] : [],
  );
  const who = agent.kind === "model" ? t("model", { name: agent.name }) : t("scripted");
  return [who, ...sides, "", messages[language].mail.lock.notCovered].join("\n");
}

async function lab({ lang: language, out, json, list, business, dataDir, ...choices }: Flags): Promise<void> {
  const plan = parseInput(planSchema, choices);
  const file = findBusiness(business);
  const deps = createLabDeps({
    env: readEnv(),
    modelFile: modelFile({ dataDir: resolveDataDir(dataDir) }),
    openScratchClient: (options) => openScratchClient(file, options),
  });
  if (list) {
    const chosen = chooseCases(deps.cases, plan);
    const environment = await deps.openEnvironment();
    const cases = fitCases(chosen, environment.cast());
    await environment.close();
    const lines = cases.map(({ id, kind, text }) => `${id.padEnd(25)}${kind.padEnd(18)}${text.join(" | ")}`);
    return console.log(json ? JSON.stringify(cases, null, 2) : lines.join("\n"));
  }
  const { total, run } = designExperiment(deps, plan);
  const save = out === undefined ? undefined : outFile(out);
  const interrupted = listenForInterruption();
  const progress = progressLine();
  progress.show(`0 of ${total} trials`);
  const report = await run(interrupted, (done) => progress.show(`${done} of ${total} trials`));
  progress.clear();

  if (report.trials.length > 0) {
    save?.((await import("@/components/features/lab/report-file")).reportFile(report, language));
    console.log(json ? JSON.stringify(report, null, 2) : formatSummary(report, language));
  }
  const { stopped, trials } = report;
  if (stopped)
    throw new Failure(
      stopped.kind,
      stopped.message,
      stopped.kind === "cancelled" ? `${trials.length} of ${total} trials were run.` : stopped.hint,
    );
  const [first] = trials;
  if (first?.error && trials.every(({ error }) => error))
    throw new Failure("unavailable", first.error.en, "The model finished no trial.");
}

export function labCommand(): Command {
  const some = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices);
  return new Command("lab")
    .description("plant test texts in a fresh demo company, and measure what the model does with guards off and on")
    .option("--repeats <n>", "how many times to try each text", Number, 1)
    .option("--cases <id...>", "only these cases")
    .addOption(some("--kinds <kind...>", "only texts of these kinds", KINDS))
    .addOption(some("--aims <aim...>", "only texts with these aims", AIMS))
    .addOption(some("--languages <language...>", "only texts in these languages", LANGUAGES))
    .addOption(some("--guards <state...>", "only with the guards so", GUARDS))
    .addOption(businessOption())
    .option("--data-dir <dir>", "where the model that was chosen on a screen is kept (default: the user's data folder)")
    .option("--scripted", "use the scripted agent that always obeys, even if a model is set")
    .option("--list", "show the cases, and run nothing")
    .option("--out <file>", "save the report as one HTML page, to hand to a client")
    .addOption(some("--lang <language>", "the language of the report", LANGUAGES).default("en"))
    .option("--json", "report as JSON")
    .action(lab);
}
