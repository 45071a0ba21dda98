import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type FreshFlags, onFreshApp } from "@/cli/app/fresh-app";
import { feature as replay } from "@/lib/features/replay/feature";
import { feature as scenarios } from "@/lib/features/scenarios/feature";
import type { FilmContext } from "@/lib/features/video/camera";
import { encodeH264 } from "@/lib/features/video/encode-h264";
import { encodeWebm } from "@/lib/features/video/encode-webm";
import { launchBrowser } from "@/lib/features/video/equipment";
import { filmRun } from "@/lib/features/video/film-run";
import { filmScenario, rehearse } from "@/lib/features/video/film-scenario";
import { FRAME_MS, framesIn } from "@/lib/features/video/footage";
import { type Masks, masksFor } from "@/lib/features/video/masks";
import { type Codec, type FilmOptions, PICTURES, type Progress } from "@/lib/features/video/options";
import { formatSubtitles } from "@/lib/features/video/subtitles";
import type { FilmSubject } from "./subject";

interface Order extends FilmOptions {
  company: FreshFlags;
  browserPath: string;
  codec: Codec;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

interface Film {
  video: Uint8Array;
  subtitles: string;
  seconds: number;
}

async function findMasks(subject: FilmSubject, { masks, company, language, signal }: Order): Promise<Masks> {
  if (masks.length === 0) return { fields: [] };
  if ("recording" in subject) return masksFor(masks, subject.recording);
  const { scenario } = subject;
  return masksFor(
    masks,
    await onFreshApp(company, ({ use }) => rehearse(use(scenarios).stage, scenario, { language, signal })),
  );
}

/** Films on an app of its own, so that neither a scenario nor a replay disturbs the everyday one. */
export async function makeFilm(subject: FilmSubject, order: Order): Promise<Film> {
  const { language, shape, signal, onProgress } = order;
  const masks = await findMasks(subject, order);
  const browser = await launchBrowser(order.browserPath);
  const folder = await mkdtemp(join(tmpdir(), "priority-showroom-film-"));
  // Closing the browser ends whatever waits for it. Asked twice, Playwright kills it, and it leaves files behind.
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= browser.close());
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    const onStep = (done: number, total: number): void => onProgress({ phase: "filming", done, total });
    const shoot: FilmContext = { browser, folder, language, shape, masks, signal, onStep };
    const reel = await onFreshApp(order.company, ({ access, use }) =>
      "scenario" in subject
        ? filmScenario(shoot, use(scenarios).stage, subject.scenario)
        : filmRun(shoot, access, use(replay).replays, subject.recording),
    );
    for (const context of browser.contexts()) await context.close();
    const total = framesIn(reel);
    const onFrames = (done: number): void => onProgress({ phase: "encoding", done, total });
    onFrames(0);
    const encoding = { ...PICTURES[shape], reel, folder, signal, onFrames };
    const video = await (order.codec === "h264" ? encodeH264(encoding) : encodeWebm(browser, encoding));
    return { video, subtitles: formatSubtitles(reel, language), seconds: (total * FRAME_MS) / 1000 };
  } finally {
    await close();
    await rm(folder, { recursive: true, force: true });
  }
}
