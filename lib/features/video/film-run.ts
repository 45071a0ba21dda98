import { textIn } from "@/lib/core/activity/conversation";
import type { Access } from "@/lib/core/auth/access";
import { getLocale } from "@/lib/core/display/value";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Recording } from "@/lib/features/replay/recording";
import type { Replays } from "@/lib/features/replay/replays";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { messages } from "@/messages";
import { CLOSING_MS, type FilmContext, openPage, startCamera } from "./camera";
import type { Footage } from "./footage";
import { showStep } from "./show-step";

/** Steps through a run's replay before the camera. Nothing is executed. */
export async function filmRun(
  shoot: FilmContext,
  access: Access,
  replays: Replays,
  recording: Recording,
): Promise<Footage> {
  const { language } = shoot;
  const { run, source } = recording;
  const words = messages[language].video;
  const { steps } = buildTimeline(recording);
  if (steps.length === 0)
    throw new Failure("invalid_input", localize("errors.nothingToFilm"), "The Runs page lists the others.");
  const monthFirst = recording.forms.some(({ fields }) => fields.some((field) => field.monthFirst));
  const page = await openPage(shoot, access);
  const camera = await startCamera(shoot, page, {
    url: `${access.origin}/replay/${replays.add(recording)}?film=1`,
    ready: "[data-replay][data-step]",
    titles: {
      company: textIn(source.company, language),
      title: run.title?.[language] ?? words.untitled,
      summary: new Date(run.startedAt).toLocaleDateString(getLocale(language, monthFirst), { dateStyle: "long" }),
      label: `${words.label.replay} · ${words.label[source.simulated ? "simulated" : "live"]}`,
    },
  });

  let caption: string | undefined;
  for (const [index, { id, call, entry, ms }] of steps.entries()) {
    if (index > 0) await page.keyboard.press("PageDown");
    await page.locator(`[data-replay][data-step="${index}"]`).waitFor();
    if (entry?.kind === "caption") caption = textIn(entry.text, language);
    if (id.startsWith("outcome")) caption = undefined;
    const closing = index === steps.length - 1 ? CLOSING_MS : 0;
    await showStep(camera, { item: call ?? entry, ms: ms + closing, caption, language });
    shoot.onStep(index + 1, steps.length);
  }
  return camera.reel;
}
