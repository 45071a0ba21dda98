import type { Page } from "playwright-core";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { SAMPLE_RATE } from "./footage";
import { requestSpeech, type SpeechOptions } from "./speech";
import type { SpeechSettings } from "./speech-settings";

/** Runs in the browser, which reads whatever format a server answers in. Gives 16-bit samples of one channel. */
async function decodeSound({ base64, rate }: { base64: string; rate: number }): Promise<string> {
  const file = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(file.buffer);
  const samples = Int16Array.from(sound.getChannelData(0), (level) => Math.max(-1, Math.min(1, level)) * 0x7fff);
  return btoa(Array.from(new Uint8Array(samples.buffer), (byte) => String.fromCharCode(byte)).join(""));
}

/** A text as the samples of a soundtrack. */
export async function recordVoice(
  page: Page,
  settings: SpeechSettings,
  text: string,
  options: SpeechOptions,
): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  for (const file of await requestSpeech(settings, text, options)) {
    const sound = { base64: Buffer.from(file).toString("base64"), rate: SAMPLE_RATE };
    const samples = await page.evaluate(decodeSound, sound).catch(() => {
      const { host } = new URL(settings.url);
      throw new Failure("bad_response", localize("video.speech.noSound", { host }), "Check SHOWROOM_SPEECH_URL.");
    });
    parts.push(Buffer.from(samples, "base64"));
  }
  return Buffer.concat(parts);
}
