import { readFileSync, statSync } from "node:fs";
import { withApp } from "@/cli/app/join";
import { loadScenario } from "@/cli/arguments/scenario-file";
import { Failure } from "@/lib/core/errors/failure";
import { readRecording } from "@/lib/features/replay/file";
import type { Recording } from "@/lib/features/replay/recording";
import type { Scenario } from "@/lib/features/scenarios/format";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";

export type FilmSubject = { scenario: Scenario } | { recording: Recording };

/** A run's id in the log, an exported run, or else a scenario's name or file. */
export async function loadSubject(given: string, flags: Flags): Promise<FilmSubject> {
  if (/^(imported-)?\d+$/.test(given))
    return { recording: await withApp(resolveSettings(flags), ({ api }) => api.replay.get({ id: given })) };
  if (!/\.json$/i.test(given)) return { scenario: loadScenario(given) };
  if (!statSync(given, { throwIfNoEntry: false })?.isFile())
    throw new Failure("not_found", `There is no file ${given}.`, "Export a run from the Runs page.");
  return { recording: readRecording(readFileSync(given)) };
}
