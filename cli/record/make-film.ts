import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onFreshApp } from "@/cli/app/fresh-app";
import { feature as replay } from "@/lib/features/replay/feature";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { feature as scenarios } from "@/lib/features/scenarios/feature";
import type { Scenario } from "@/lib/features/scenarios/format";
import type { FilmContext } from "@/lib/features/video/camera";
import { encodeH264 } from "@/lib/features/video/encode-h264";
import { encodeWebm } from "@/lib/features/video/encode-webm";
import { filmRun } from "@/lib/features/video/film-run";
import { filmScenario, rehearse } from "@/lib/features/video/film-scenario";
import { type FilmChapter, type Footage, FRAME_MS, framesIn, listChapters } from "@/lib/features/video/footage";
import { type Logged, type Masks, masksFor } from "@/lib/features/video/masks";
import { type Codec, type FilmOptions, PICTURES, type Progress } from "@/lib/features/video/options";
import { launchBrowser } from "@/lib/features/video/programs";
import type { SpeechSettings } from "@/lib/features/video/speech-settings";
import { formatSubtitles } from "@/lib/features/video/subtitles";
import type { Flags } from "@/lib/server/settings/settings";
import { companyFor, type FilmSubject } from "./subject";

interface Order extends Omit<FilmOptions, "narrate"> {
  company: Flags;
  speech?: SpeechSettings;
  browserPath: string;
  codec: Codec;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

interface Film {
  video: Uint8Array;
  subtitles: string;
  seconds: number;
  chapters: FilmChapter[];
}

/** One set for the whole film: a chapter can name a value that only another one reads. */
async function findMasks(subjects: FilmSubject[], { masks, company, language, signal }: Order): Promise<Masks> {
  if (masks.length === 0) return { fields: [] };
  const logs: Logged[] = [];
  for (const subject of subjects) {
    const played = (scenario: Scenario): Promise<Logged> =>
      onFreshApp(companyFor(subject, company), ({ use }) =>
        rehearse(use(scenarios).scenarioContext, scenario, { language, signal }),
      );
    logs.push("recording" in subject ? subject.recording : await played(subject.scenario));
  }
  return masksFor(masks, {
    calls: logs.flatMap(({ calls }) => calls),
    writes: logs.flatMap(({ writes = [] }) => writes),
    forms: logs.flatMap(({ forms }) => forms),
  });
}

/** On an app of its own, so that it disturbs neither the everyday one nor the next chapter. */
function filmChapter(subject: FilmSubject, shoot: FilmContext, company: Flags): Promise<void> {
  return onFreshApp(companyFor(subject, company), async ({ services, use }) => {
    const camera = await ("scenario" in subject
      ? filmScenario(shoot, use(scenarios).scenarioContext, subject.scenario)
      : filmRun(shoot, services.access, use(replay).replays, subject.recording));
    const { presenter = {} } = services.profile;
    if (shoot.chapter.number === shoot.chapter.count && Object.values(presenter).some(Boolean))
      await camera.showClosingCard(presenter);
    await camera.page.context().close();
  });
}

function countSteps(subject: FilmSubject): number {
  return ("scenario" in subject ? subject.scenario : buildTimeline(subject.recording)).steps.length;
}

/** One film, with a chapter for each subject. */
export async function makeFilm(subjects: FilmSubject[], order: Order): Promise<Film> {
  const { language, shape, speech, signal, onProgress } = order;
  const masks = await findMasks(subjects, order);
  const browser = await launchBrowser(order.browserPath);
  const folder = await mkdtemp(join(tmpdir(), "priority-showroom-film-"));
  // Closing the browser ends whatever waits for it. Asked twice, Playwright kills it, and it leaves files behind.
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= browser.close());
  signal.addEventListener("abort", close);
  try {
    const footage: Footage = [];
    const stepsBefore = (index: number): number =>
      subjects.slice(0, index).reduce((sum, subject) => sum + countSteps(subject), 0);
    for (const [index, subject] of subjects.entries()) {
      signal.throwIfAborted();
      const chapter = { number: index + 1, count: subjects.length };
      const onStep = (done: number): void =>
        onProgress({ phase: "filming", done: stepsBefore(index) + done, total: stepsBefore(subjects.length) });
      const shoot = { browser, folder, footage, chapter, language, shape, masks, speech, signal, onStep };
      await filmChapter(subject, shoot, order.company);
    }
    const total = framesIn(footage);
    const onFrames = (done: number): void => onProgress({ phase: "encoding", done, total });
    onFrames(0);
    const encoding = { ...PICTURES[shape], footage, folder, signal, onFrames };
    const video = await (order.codec === "h264" ? encodeH264(encoding) : encodeWebm(browser, encoding));
    const seconds = (total * FRAME_MS) / 1000;
    return { video, subtitles: formatSubtitles(footage, language), seconds, chapters: listChapters(footage) };
  } finally {
    await close();
    await rm(folder, { recursive: true, force: true });
  }
}
