import { textIn } from "@/lib/core/activity/conversation";
import type { Access } from "@/lib/core/auth/access";
import { getLocale } from "@/lib/core/display/value";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Recording } from "@/lib/features/replay/recording";
import type { Replays } from "@/lib/features/replay/replays";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { messages } from "@/messages";
import { openBand } from "./band";
import { type Camera, CLOSING_MS, type FilmContext, openPage, startCamera } from "./camera";
import { showStep } from "./show-step";

/** Steps through a run's replay before the camera. Nothing is executed. */
export async function filmRun(
  shoot: FilmContext,
  access: Access,
  replays: Replays,
  recording: Recording,
): Promise<Camera> {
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

  const band = openBand(language);
  for (const [index, { id, call, entry, ms }] of steps.entries()) {
    if (index > 0) await page.keyboard.press("PageDown");
    await page.locator(`[data-replay][data-step="${index}"]`).waitFor();
    if (id.startsWith("outcome")) band.dropCaption();
    const caption = band.follow(call ?? entry);
    const closing = index === steps.length - 1 ? CLOSING_MS : 0;
    // A step that only clears the caption has nothing to show.
    if (entry?.kind !== "caption" || textIn(entry.text, language))
      await showStep(camera, { item: call ?? entry, ms: ms + closing, caption, language });
    shoot.onStep(index + 1);
  }
  return camera;
}
