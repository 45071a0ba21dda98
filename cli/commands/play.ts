import { Command, Option } from "commander";
import { type FreshFlags, startFreshApp, withFreshFlags } from "@/cli/app/fresh-app";
import { listenForInterruption } from "@/cli/app/interruption";
import { stopped } from "@/cli/app/progress";
import { loadScenario } from "@/cli/arguments/scenario-file";
import type { Call } from "@/lib/core/activity/call";
import { type Entry, inOrder, isCall, textIn } from "@/lib/core/activity/conversation";
import type { ActivityLog } from "@/lib/core/activity/log";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { feature as scenarios } from "@/lib/features/scenarios/feature";
import { playScenario } from "@/lib/features/scenarios/play";

interface Flags extends FreshFlags {
  lang: Language;
  json?: boolean;
}

interface Line {
  kind: Entry["kind"] | "call";
  text: string;
  call?: Pick<Call, "tool" | "role" | "status">;
}

function getText(item: Call | Entry, language: Language): string {
  if (isCall(item)) return item.sentence[language];
  if (item.kind !== "comparison") return textIn(item.text, language);
  return item.sides.map(({ label, value }) => `${textIn(label, language)}: ${textIn(value, language)}`).join("\n");
}

function buildTranscript(activity: ActivityLog, language: Language): Line[] {
  const pages = [activity.page()];
  while (pages[0]?.hasOlder) pages.unshift(activity.page(pages[0].calls[0]?.id));
  const items = pages.flatMap(({ calls, entries }) => inOrder(calls, entries));
  return items
    .map((item): Line => {
      // Terminals show direction marks as boxes.
      const text = getText(item, language).replace(/\p{Bidi_Control}/gu, "");
      if (!isCall(item)) return { kind: item.kind, text };
      return { kind: "call", text, call: { tool: item.tool, role: item.role, status: item.status } };
    })
    .filter(({ text }) => text);
}

function printed({ kind, text, call }: Line): string {
  const [first, ...rest] = (call ? `${text} (${call.tool}, ${call.role}, ${call.status})` : text).split("\n");
  return [`${kind.padEnd(11)}${first}`, ...rest.map((line) => `${" ".repeat(11)}${line}`.trimEnd())].join("\n");
}

async function play(given: string, { lang: language, json, ...flags }: Flags): Promise<void> {
  const scenario = loadScenario(given);
  const interrupted = listenForInterruption();
  const { client, stop } = await startFreshApp({ ...flags, leftovers: scenario.leftovers });
  try {
    const { outcome } = playScenario(client.use(scenarios).scenarioContext, scenario, {
      language,
      signal: interrupted,
    });
    const { status, stepsDone, problem } = await outcome;
    const transcript = buildTranscript(client.services.activity, language);
    const title = scenario.title[language];
    const report = {
      scenario: given,
      title,
      language,
      status,
      stepsDone,
      steps: scenario.steps.length,
      problem,
      transcript,
    };
    console.log(json ? JSON.stringify(report, null, 2) : [title, "", ...transcript.map(printed)].join("\n"));
    if (status === "stopped") throw stopped("The scenario did not reach its end.");
    if (problem) throw new Failure(problem.kind, problem.message, "The scenario failed.");
    if (!json) console.log(`\nPassed: ${stepsDone} steps.`);
  } finally {
    await stop();
  }
}

export function playCommand(): Command {
  return withFreshFlags(new Command("play"))
    .description("play a scenario on a fresh simulator, without a browser; fails if an expectation does")
    .argument("<SCENARIO>", "a shipped scenario's name, such as morning, or a YAML file")
    .addOption(new Option("--lang <language>", "the language to play it in").choices(LANGUAGES).default("en"))
    .option("--json", "report as JSON")
    .action(play);
}
