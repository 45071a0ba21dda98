import { MAIN, shippedPath } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Services } from "@/lib/core/services";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { AgentHost } from "@/lib/features/agents/connect";
import type { Recording } from "@/lib/features/replay/recording";
import { openReplays, type Replays } from "@/lib/features/replay/replays";
import { openConverters } from "@/lib/proxy/sample/converters";
import type { Scenario } from "./format";
import { playScenario } from "./play";
import type { ScenarioContext } from "./scenario-context";

export interface CompanyCopyNeeds {
  /** Files and folders that no program started here may read. */
  secretPaths: string[];
  /** The client's simulated company as a new meeting finds it, under the client's profile, with a log of its own. */
  openCompanyCopy(leftovers?: false): Promise<{ context: Services & AgentHost; close(): Promise<void> }>;
}

/** Where a scenario is played, and its run is then found. */
export interface Venue {
  context: ScenarioContext;
  replays: Replays;
}

export function withConverters(host: Omit<ScenarioContext, "converters">, secrets: string[]): ScenarioContext {
  const converters = openConverters(host.activity, {
    command: [process.execPath, MAIN, "converter"],
    manifestFile: shippedPath("converter.manifest.yaml"),
    secrets,
  });
  return { ...host, converters };
}

/** For playing a scenario where no screen shows it and nothing that it writes is kept. */
export async function onCompanyCopy<T>(
  { openCompanyCopy, secretPaths }: CompanyCopyNeeds,
  { leftovers }: Pick<Scenario, "leftovers">,
  work: (venue: Venue) => Promise<T>,
): Promise<T> {
  const copy = await openCompanyCopy(leftovers);
  const context = withConverters(copy.context, secretPaths);
  try {
    return await work({ context, replays: openReplays(copy.context) });
  } finally {
    await context.converters.close();
    await copy.close();
  }
}

/** Plays a scenario straight through, and gives its run. Fails if the scenario does. */
export async function recordScenario(
  { context, replays }: Venue,
  scenario: Scenario,
  language: Language,
  signal: AbortSignal,
): Promise<Recording> {
  const { run, outcome } = playScenario(context, scenario, { language, signal });
  const { problem } = await outcome;
  signal.throwIfAborted();
  if (!problem) return replays.get(String(run));
  const cause = localizeProblemMessage(problem);
  throw new Failure(problem.kind, localize("demo.failedUnseen", { title: scenario.title, cause }), problem.hint);
}
