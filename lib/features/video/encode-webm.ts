import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { type Encoding, FRAME_MS, mixSoundtrack, SAMPLE_RATE } from "./footage";

/** A still is repeated this often, so that a player's clock and its seeking work through a long one. */
const LONGEST_FRAMES = 12;
const KEY_EVERY_FRAMES = 250;

interface Timing {
  timestamp: number;
  duration: number;
  keyFrame: boolean;
}

interface Chunk {
  type: EncodedVideoChunkType;
  timestamp: number;
  duration: number;
  base64: string;
}

/** Runs in the browser. */
function openEncoder(config: VideoEncoderConfig): (png: string, timings: Timing[]) => Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  const encoder = new VideoEncoder({
    output(chunk) {
      const bytes = new Uint8Array(chunk.byteLength);
      chunk.copyTo(bytes);
      const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      chunks.push({ type: chunk.type, timestamp: chunk.timestamp, duration: chunk.duration ?? 0, base64 });
    },
    error: reportError,
  });
  encoder.configure(config);
  return async (png, timings) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    for (const { keyFrame, ...time } of timings) {
      const frame = new VideoFrame(picture, { ...time, alpha: "discard" });
      encoder.encode(frame, { keyFrame, vp9: { quantizer: 24 } } as VideoEncoderEncodeOptions);
      frame.close();
    }
    picture.close();
    await encoder.flush();
    return chunks.splice(0);
  };
}

/** Runs in the browser. */
async function encodeOpus({ base64, config }: { base64: string; config: AudioEncoderConfig }): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  const encoder = new AudioEncoder({
    output(chunk) {
      const bytes = new Uint8Array(chunk.byteLength);
      chunk.copyTo(bytes);
      const { type, timestamp, duration } = chunk;
      chunks.push({ type, timestamp, duration: duration ?? 0, base64: btoa(String.fromCharCode(...bytes)) });
    },
    error: reportError,
  });
  encoder.configure(config);
  const data = await (await fetch(`data:;base64,${base64}`)).arrayBuffer();
  encoder.encode(new AudioData({ ...config, format: "s16", numberOfFrames: data.byteLength / 2, timestamp: 0, data }));
  await encoder.flush();
  return chunks;
}

/** A WebM, made by the browser's own encoder. Playwright's recorder would need an ffmpeg of its own. */
export async function encodeWebm(
  browser: Browser,
  { footage, folder, width, height, onFrames }: Encoding,
): Promise<Uint8Array> {
  const { BufferTarget, EncodedAudioPacketSource, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } =
    await import("mediabunny");
  const toPacket = ({ base64, type, timestamp, duration }: Chunk): InstanceType<typeof EncodedPacket> =>
    new EncodedPacket(Buffer.from(base64, "base64"), type, timestamp / 1e6, duration / 1e6);
  // Only a secure context has an encoder. A local file is one, and a blank page is not.
  const blank = join(folder, "encoder.html");
  await writeFile(blank, "");
  const page = await browser.newPage();
  await page.goto(pathToFileURL(blank).href);
  const codec = "vp09.00.40.08";
  const encoder = await page.evaluateHandle(openEncoder, { codec, width, height, bitrateMode: "quantizer" } as const);

  const target = new BufferTarget();
  const output = new Output({ format: new WebMOutputFormat(), target });
  const track = new EncodedVideoPacketSource("vp9");
  output.addVideoTrack(track);
  const soundtrack = mixSoundtrack(footage);
  const voice = new EncodedAudioPacketSource("opus");
  if (soundtrack) output.addAudioTrack(voice);
  await output.start();
  if (soundtrack) {
    const config = { codec: "opus", sampleRate: SAMPLE_RATE, numberOfChannels: 1 };
    for (const chunk of await page.evaluate(encodeOpus, { base64: soundtrack.toString("base64"), config }))
      await voice.add(toPacket(chunk), { decoderConfig: config });
  }
  let [now, nextKey] = [0, 0];
  for (const { file, frames } of footage) {
    const timings: Timing[] = [];
    for (const end = now + frames; now < end; ) {
      const length = Math.min(LONGEST_FRAMES, end - now);
      const keyFrame = now >= nextKey;
      if (keyFrame) nextKey = now + KEY_EVERY_FRAMES;
      timings.push({ timestamp: now * FRAME_MS * 1000, duration: length * FRAME_MS * 1000, keyFrame });
      now += length;
    }
    const still = { png: await readFile(file, "base64"), timings };
    for (const chunk of await encoder.evaluate((encode, { png, timings }) => encode(png, timings), still))
      await track.add(toPacket(chunk), { decoderConfig: { codec, codedWidth: width, codedHeight: height } });
    onFrames(now);
  }
  await output.finalize();
  return new Uint8Array(target.buffer as ArrayBuffer);
}
