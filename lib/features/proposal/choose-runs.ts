import type { ListedRun } from "@/lib/features/replay/listing";

export const MOST_RUNS = 6;

/** The runs that a proposal can show, newest first. The lab's are trials with the guards off. */
export function listShowable(runs: readonly ListedRun[]): ListedRun[] {
  return runs.filter(({ run, tally }) => run.kind !== "lab" && tally.calls > 0);
}

/** The ids of the newest few, oldest first, with a story that was played again counting once. */
export function chooseRuns(runs: readonly ListedRun[]): string[] {
  const story = ({ run, opening }: ListedRun): string => JSON.stringify(run.title ?? opening);
  return listShowable(runs)
    .filter((listed, index, all) => all.findIndex((other) => story(other) === story(listed)) === index)
    .slice(0, MOST_RUNS)
    .map(({ id }) => id)
    .reverse();
}
