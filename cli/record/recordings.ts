import { onFreshApp } from "@/cli/app/fresh-app";
import { listenForInterruption } from "@/cli/app/interruption";
import { progressLine, stopped } from "@/cli/app/progress";
import { feature as replay } from "@/lib/features/replay/feature";
import type { Recording } from "@/lib/features/replay/recording";
import { recordScenario } from "@/lib/features/scenarios/company-copy";
import { feature as scenarios } from "@/lib/features/scenarios/feature";
import { companyFor, type FilmSubject, loadSubjects, type SubjectFlags } from "./subject";

/** A run is a recording already. A scenario is played unseen, on a simulator of its own. */
async function toRecording(
  subject: FilmSubject,
  flags: SubjectFlags,
  signal: AbortSignal,
  record: typeof recordScenario,
): Promise<Recording> {
  if ("recording" in subject) return subject.recording;
  const { scenario } = subject;
  return onFreshApp(companyFor(subject, flags), ({ use }) =>
    record({ context: use(scenarios).scenarioContext, replays: use(replay).replays }, scenario, flags.lang, signal),
  );
}

/** One recording for each SCENARIO-OR-RUN argument, in their order. Nothing in them is masked yet. */
export async function loadRecordings(
  given: string[],
  flags: SubjectFlags,
  record = recordScenario,
): Promise<Recording[]> {
  const subjects = await loadSubjects(given, flags);
  const interrupted = listenForInterruption();
  const line = progressLine();
  const recordings: Recording[] = [];
  try {
    for (const [index, subject] of subjects.entries()) {
      if ("scenario" in subject) line.show(`Playing ${given[index]} (${index + 1} of ${subjects.length})…`);
      recordings.push(await toRecording(subject, flags, interrupted, record));
    }
    return recordings;
  } catch (error) {
    throw interrupted.aborted ? stopped("Nothing was saved.") : error;
  } finally {
    line.clear();
  }
}
