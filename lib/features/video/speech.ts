import { Failure, isFailure } from "@/lib/core/errors/failure";
import { networkFetch } from "@/lib/core/network/fetch";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { messages } from "@/messages";
import { MASK, type Masks, masked } from "./masks";
import type { SpeechSettings } from "./speech-settings";

/** OpenAI takes 4,096 characters at once, and a small server is slow over far fewer. */
const PIECE = /\S.{0,998}(?:$|[.!?\n](?=\s))|\S.{0,998}(?=\s)|\S{1,1000}/gs;
const PATIENCE_MS = 120_000;
const HINT = "Check the SHOWROOM_SPEECH_ settings, or record without narration.";

export interface SpeechOptions {
  language: Language;
  masks: Masks;
  signal: AbortSignal;
}

/** All that leaves this machine for a text: its pieces, with a word in place of each masked value. */
function toSpokenPieces(text: string, { language, masks }: Omit<SpeechOptions, "signal">): string[] {
  const plain = masked(text.replace(/\p{Cf}/gu, ""), masks).replaceAll(MASK, messages[language].video.speech.masked);
  return (plain.trim().match(PIECE) ?? []).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

/** A server's own words can quote the key that it refused, so only its status is passed on. */
function explain(error: unknown, { url }: SpeechSettings): Failure {
  const cause = (error as { lastError?: unknown }).lastError ?? error;
  if (isFailure(cause)) return cause;
  const { statusCode: status } = cause as { statusCode?: number };
  const values = { host: new URL(url).host, status: String(status) };
  if (status === 401 || status === 403) return new Failure("auth_failed", localize("video.speech.key", values), HINT);
  const fault = status === undefined ? "silent" : status < 300 ? "noSound" : "refused";
  return new Failure("unavailable", localize(`video.speech.${fault}`, values), HINT);
}

/** A text as sound files, to be played one after another. */
export async function requestSpeech(
  settings: SpeechSettings,
  text: string,
  { signal, ...options }: SpeechOptions,
): Promise<Uint8Array[]> {
  const [{ experimental_generateSpeech: generateSpeech }, { createOpenAI }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai"),
  ]);
  const provider = createOpenAI({
    baseURL: settings.url,
    // Given none, the library would send OPENAI_API_KEY to whatever server this is.
    apiKey: settings.key ?? "none",
    fetch: (address, init) => networkFetch(String(address), { ...init, redirect: "manual" }, settings.network),
  });
  const files: Uint8Array[] = [];
  for (const piece of toSpokenPieces(text, options)) {
    const { audio } = await generateSpeech({
      model: provider.speech(settings.model),
      voice: settings.voice,
      text: piece,
      outputFormat: "wav",
      abortSignal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    }).catch((error: unknown) => {
      signal.throwIfAborted();
      throw explain(error, settings);
    });
    files.push(audio.uint8Array);
  }
  return files;
}
