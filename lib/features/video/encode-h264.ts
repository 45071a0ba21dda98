import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type Encoding, FRAME_MS, framesIn } from "./footage";

const OUTPUT = [
  // Colours are converted before stills are repeated. A steady frame rate and yuv420p play on phones and in slides.
  `-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,fps=${1000 / FRAME_MS}`,
  "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
  "-c:v libx264 -preset veryfast -crf 24 -g 500 -movflags +faststart",
].flatMap((flags) => flags.split(" "));

/** An MP4, made by the installed ffmpeg. */
export async function encodeH264({ reel, folder, signal, onFrames }: Encoding): Promise<Uint8Array> {
  // The last entry's duration counts only if another follows it.
  const list = [...reel, ...reel.slice(-1)].map(
    ({ file, frames }) => `file ${basename(file)}\nduration ${frames * FRAME_MS}ms\n`,
  );
  await writeFile(join(folder, "reel.txt"), list.join(""));
  const input = "-nostdin -v error -progress pipe:1 -f concat -i reel.txt".split(" ");
  signal.throwIfAborted();
  const ffmpeg = spawn("ffmpeg", [...input, ...OUTPUT, "-frames:v", String(framesIn(reel)), "film.mp4"], {
    cwd: folder,
  });
  signal.addEventListener("abort", () => ffmpeg.kill("SIGKILL"));
  createInterface(ffmpeg.stdout).on("line", (line) => line.startsWith("frame=") && onFrames(Number(line.slice(6))));
  const [complaint, [code]] = await Promise.all([text(ffmpeg.stderr), once(ffmpeg, "close")]);
  if (code === 0) return readFile(join(folder, "film.mp4"));
  const cause = complaint.trim().split("\n")[0] || "it gave no reason";
  throw new Failure("unavailable", localize("errors.encodingFailed", { cause }), "A film named .webm needs no ffmpeg.");
}
