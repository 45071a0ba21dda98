import { extname } from "node:path";
import { Command, Option } from "commander";
import { progressLine, stopped } from "@/cli/app/progress";
import { outFile } from "@/cli/arguments/out-file";
import { readEnv } from "@/lib/core/env/env";
import { Failure, isFailure, toProblem } from "@/lib/core/errors/failure";
import {
  type Codec,
  type FilmReport,
  type FilmShape,
  PICTURES,
  type Progress,
  SHAPES,
} from "@/lib/features/video/options";
import { canEncodeH264, findBrowser } from "@/lib/features/video/programs";
import { readSpeechSettings } from "@/lib/features/video/speech-settings";
import { makeFilm } from "../record/make-film";
import { loadSubjects, SUBJECT_HELP, type SubjectFlags, withSubjectFlags } from "../record/subject";

interface Flags extends SubjectFlags {
  out: string;
  shape: FilmShape;
  narrate?: boolean;
  json?: boolean;
}

const NO_FFMPEG =
  "No ffmpeg with H.264 is installed, so the film is WebM. WhatsApp and PowerPoint need an MP4: install ffmpeg.";

function described({ phase, done, total }: Progress): string {
  if (phase === "preparing") return "Preparing…";
  return phase === "filming" ? `Filming: ${done} of ${total} steps` : `Encoding: ${Math.floor((100 * done) / total)}%`;
}

async function filesFor(out: string): Promise<{ codec: Codec; file: string; subtitles: string; warnings: string[] }> {
  const extension = extname(out).toLowerCase();
  if (extension !== ".mp4" && extension !== ".webm")
    throw new Failure("invalid_input", `--out names ${out || "nothing"}.`, "Name a file that ends in .mp4 or .webm.");
  const stem = out.slice(0, -extension.length);
  const files = { file: out, subtitles: `${stem}.vtt`, warnings: [] };
  if (extension === ".webm") return { ...files, codec: "vp9" };
  if (await canEncodeH264()) return { ...files, codec: "h264" };
  return { ...files, codec: "vp9", file: `${stem}.webm`, warnings: [NO_FFMPEG] };
}

/** The app's button runs this command with a channel, hears progress on it, and stops the film by closing it. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, () => controller.abort());
  process.channel?.unref();
  if (process.send && !process.connected) controller.abort();
  return controller.signal;
}

async function record(
  given: string[],
  { out, lang: language, shape, mask: masks = [], narrate = false, json, ...company }: Flags,
): Promise<void> {
  const signal = interruption();
  const { codec, file, subtitles, warnings } = await filesFor(out);
  const [saveVideo, saveSubtitles] = [outFile(file), outFile(subtitles)];
  const env = readEnv();
  const speech = narrate ? readSpeechSettings(env) : undefined;
  const browserPath = await findBrowser(env);
  const subjects = await loadSubjects(given, company);
  for (const warning of warnings) console.error(warning);

  const line = progressLine();
  function onProgress(progress: Progress): void {
    if (!process.send) line.show(described(progress));
    else if (process.connected) process.send(progress, () => undefined);
  }
  onProgress({ phase: "preparing", done: 0, total: 0 });
  const order = { language, shape, masks, speech, company, browserPath, codec, signal, onProgress };
  const film = await makeFilm(subjects, order)
    .catch((error: unknown) => {
      throw signal.aborted ? stopped("Nothing was saved.") : error;
    })
    .finally(line.clear);
  saveVideo(film.video);
  saveSubtitles(film.subtitles);

  const { width, height } = PICTURES[shape];
  const { seconds, chapters } = film;
  const bytes = film.video.length;
  const report: FilmReport = {
    file,
    subtitles,
    codec,
    width,
    height,
    seconds,
    bytes,
    language,
    masks,
    narrated: narrate,
    chapters,
    warnings,
  };
  const facts = `${codec === "h264" ? "H.264" : "WebM"}, ${width}×${height}, ${Math.round(seconds)} s, ${(bytes / 1e6).toFixed(1)} MB`;
  console.log(json ? JSON.stringify(report, null, 2) : `Saved ${file} (${facts}) and ${subtitles}.`);
}

/** The app's screens say a failure in their own language, which what is printed does not have. */
async function tellApp(error: unknown): Promise<never> {
  if (process.connected && isFailure(error)) await new Promise((sent) => process.send?.(toProblem(error), sent));
  throw error;
}

export function recordCommand(): Command {
  const command = new Command("record")
    .description("make one video of scenarios, each on a fresh simulator, and of runs, from their logs")
    .argument("<SCENARIO-OR-RUN...>", SUBJECT_HELP)
    .requiredOption("--out <file>", "an .mp4 or .webm file, replaced only by a whole film; a .vtt is saved beside it")
    .addOption(new Option("--shape <shape>", "1920×1080, or 1080×1080 for a phone").choices(SHAPES).default("wide"))
    .option("--narrate", "have the speech server of SHOWROOM_SPEECH_URL speak it")
    .option("--json", "report as JSON");
  return withSubjectFlags(command).action((given: string[], flags: Flags) => record(given, flags).catch(tellApp));
}
