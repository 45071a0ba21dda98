import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import {
  type Encoding,
  type FilmChapter,
  FRAME_MS,
  framesIn,
  listChapters,
  mixSoundtrack,
  SAMPLE_RATE,
} from "./footage";

const OUTPUT = [
  // Colours are converted before stills are repeated. A steady frame rate and yuv420p play on phones and in slides.
  `-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,fps=${1000 / FRAME_MS}`,
  "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
  "-c:v libx264 -preset veryfast -crf 27 -g 500 -movflags +faststart",
].flatMap((flags) => flags.split(" "));

/** In ffmpeg's format for metadata. */
function formatChapters(chapters: FilmChapter[]): string {
  const blocks = chapters.map(({ title, start, end }) => {
    const text = title.replace(/\s+/g, " ").replace(/[=;#\\]/g, "\\$&");
    return `[CHAPTER]\nTIMEBASE=1/1000\nSTART=${Math.round(start * 1000)}\nEND=${Math.round(end * 1000)}\ntitle=${text}\n`;
  });
  return [";FFMETADATA1\n", ...blocks].join("");
}

/** An MP4, made by the installed ffmpeg. */
export async function encodeH264({ footage, folder, signal, onFrames }: Encoding): Promise<Uint8Array> {
  // The last entry's duration counts only if another follows it.
  const list = [...footage, ...footage.slice(-1)].map(
    ({ file, frames }) => `file ${basename(file)}\nduration ${frames * FRAME_MS}ms\n`,
  );
  await writeFile(join(folder, "frames.txt"), list.join(""));
  const chapters = listChapters(footage);
  await writeFile(join(folder, "chapters.txt"), formatChapters(chapters.length > 1 ? chapters : []));
  const soundtrack = mixSoundtrack(footage);
  if (soundtrack) await writeFile(join(folder, "voice.pcm"), soundtrack);
  const input = [
    "-nostdin -v error -progress pipe:1 -f concat -i frames.txt -f ffmetadata -i chapters.txt",
    ...(soundtrack ? [`-f s16le -ar ${SAMPLE_RATE} -ac 1 -i voice.pcm -c:a aac -ar 48000 -b:a 96k`] : []),
  ].flatMap((flags) => flags.split(" "));
  signal.throwIfAborted();
  const ffmpeg = spawn("ffmpeg", [...input, ...OUTPUT, "-frames:v", String(framesIn(footage)), "film.mp4"], {
    cwd: folder,
    windowsHide: true,
  });
  signal.addEventListener("abort", () => ffmpeg.kill("SIGKILL"));
  createInterface(ffmpeg.stdout).on("line", (line) => line.startsWith("frame=") && onFrames(Number(line.slice(6))));
  const [complaint, [code]] = await Promise.all([text(ffmpeg.stderr), once(ffmpeg, "close")]);
  if (code === 0) return readFile(join(folder, "film.mp4"));
  const cause = complaint.trim().split("\n")[0] || "it gave no reason";
  throw new Failure("unavailable", localize("errors.encodingFailed", { cause }), "A film named .webm needs no ffmpeg.");
}
