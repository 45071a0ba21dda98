import { readFileSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import type { FreshFlags } from "@/cli/app/fresh-app";
import { withApp } from "@/cli/app/join";
import { withTenantFlags } from "@/cli/arguments/flags";
import { loadScenario } from "@/cli/arguments/scenario-file";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { readRecording } from "@/lib/features/replay/file";
import type { Recording } from "@/lib/features/replay/recording";
import type { Scenario } from "@/lib/features/scenarios/format";
import { fieldsIn } from "@/lib/features/video/options";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";

/** What a SCENARIO-OR-RUN argument names. */
export type FilmSubject = { scenario: Scenario } | { recording: Recording };

export interface SubjectFlags extends Flags {
  lang: Language;
  mask?: string[];
}

export const SUBJECT_HELP = "a scenario's name or YAML file; a run's id in the log, or its exported JSON file";

/** The flags of every command that takes SCENARIO-OR-RUN. */
export function withSubjectFlags(command: Command): Command {
  command
    .addOption(new Option("--lang <language>", "the language to show it in").choices(LANGUAGES).default("en"))
    .option(
      "--mask <fields>",
      "hide these fields' values, such as CDES,PRICE; may be repeated",
      (next, all: string[] = []) => [...all, ...fieldsIn(next)],
    );
  return withTenantFlags(command).addHelpText(
    "after",
    "\nA tenant's flags only say whose log holds a run. A scenario is never played on a tenant.",
  );
}

/** A run's id in the log, an exported run, or else a scenario's name or file. */
export async function loadSubject(given: string, flags: Flags): Promise<FilmSubject> {
  if (/^(imported-)?\d+$/.test(given))
    return { recording: await withApp(resolveSettings(flags), ({ api }) => api.replay.get({ id: given })) };
  if (!/\.json$/i.test(given)) return { scenario: loadScenario(given) };
  if (!statSync(given, { throwIfNoEntry: false })?.isFile())
    throw new Failure("not_found", `There is no file ${given}.`, "Export a run from the Runs page.");
  return { recording: readRecording(readFileSync(given)) };
}

/** All of them before any is played, so that a misspelt name costs no wait. */
export async function loadSubjects(given: string[], flags: Flags): Promise<FilmSubject[]> {
  const subjects: FilmSubject[] = [];
  for (const one of given) subjects.push(await loadSubject(one, flags));
  return subjects;
}

/** The simulated company that a subject is shown on. */
export function companyFor(subject: FilmSubject, { profile, business, metadata }: Flags): FreshFlags {
  return { profile, business, metadata, leftovers: "scenario" in subject ? subject.scenario.leftovers : undefined };
}
