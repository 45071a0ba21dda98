import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { resetCompany } from "@/lib/core/reset";
import type { ServiceOptions } from "@/lib/core/services";
import type { Language } from "@/lib/core/text/language";
import { openChat } from "@/lib/features/chat/chat";
import { openMeeting } from "@/lib/features/meeting/meeting";
import { readScenario, type Scenario } from "@/lib/features/scenarios/format";
import { findScenario, readGallery } from "@/lib/features/scenarios/library";
import { playScenario } from "@/lib/features/scenarios/play";
import { createPlayer } from "@/lib/features/scenarios/player";
import { fitProfile } from "@/lib/server/settings/profile";
import type { Company } from "@/lib/simulator/server/model/company";
import { scratchDir } from "./scratch";
import { startShowroom } from "./showroom";

export const SHIPPED = "demos/scenarios";

export function scenarioFile(content: string | Uint8Array) {
  const file = join(scratchDir(), "own.yaml");
  writeFileSync(file, content);
  return file;
}

/** A scenario with these lines as its steps. */
export const scenarioWith = (steps: string, role = "reader") =>
  readScenario(scenarioFile(`version: 1\ntitle: Own\nrole: ${role}\nsteps:\n${steps}`));

/** Makes it that day, while the clock goes on running. */
export function travelTo(day: string) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T12:00`), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

/** What a presenter has, on the company that `create` makes, and makes again at each reset. */
export async function startDemo(create: () => Company, options: Partial<ServiceOptions> = {}) {
  let company = create();
  const business = company.facts && options.simulated !== false ? () => company.facts() : undefined;
  const given = options.profile ?? readProfile("demos/profiles/demo.yaml");
  const profile = business ? fitProfile(given, business(), !options.profile) : given;
  const showroom = await startShowroom({ company }, { business, ...options, profile });
  const { runtime, simulator } = showroom;
  await runtime.catalog.get();
  const reset = () =>
    resetCompany(runtime, async () => {
      company = create();
      simulator.company = company;
    });
  const [player, model, ownFolder] = [createPlayer(runtime), () => ({ state: "off" }), scratchDir()];
  const meeting = openMeeting(
    { ...runtime, reset, env: {} },
    { scenarioContext: runtime, player, model, chat: openChat(runtime, model) },
  );
  const demo = {
    player,
    ownFolder,
    newMeeting: meeting.startAfresh,
    check: meeting.check,
    gallery: () => readGallery(runtime, [SHIPPED, ownFolder]),
    find: (name: string) => findScenario([SHIPPED, ownFolder], name),
  };
  onTestFinished(() => demo.player.stop());
  return {
    ...showroom,
    demo,
    play: (scenario: Scenario, language: Language = "en") =>
      playScenario(runtime, scenario, { language, signal: new AbortController().signal }).outcome,
    /** The current run's questions, replies and captions. */
    said: (language: Language = "en") =>
      runtime.activity
        .page()
        .entries.filter((entry) => entry.run === runtime.activity.run().id && "text" in entry)
        .map(({ text }) => text[language]),
  };
}
