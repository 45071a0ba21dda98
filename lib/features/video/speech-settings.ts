import type { Env } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { isLoopback, type Network, readNetwork } from "@/lib/core/network/network";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";

/** A server that speaks as OpenAI's `/audio/speech` does. */
export interface SpeechSettings {
  /** What comes before `/audio/speech`. */
  url: string;
  key?: string;
  model: string;
  voice: string;
  network?: Network;
}

const tidy = (value: string | undefined): string | undefined => value?.replace(/\p{Cf}/gu, "").trim() || undefined;

function wrong(fault: keyof Messages["video"]["speech"]["settings"]): Failure {
  return new Failure("invalid_input", localize(`video.speech.settings.${fault}`), "See docs/video.md.");
}

/** Throws if none is set, or if it cannot be used as it is set. */
export function readSpeechSettings(env: Env): SpeechSettings {
  const [address, key, model = "tts-1", voice = "alloy"] = ["URL", "KEY", "MODEL", "VOICE"].map((name) =>
    tidy(env[`SHOWROOM_SPEECH_${name}`]),
  );
  if (!address) throw wrong("none");
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) throw wrong("url");
  if (key && /[^!-~]/.test(key)) throw wrong("key");
  if (key && url.protocol === "http:" && !isLoopback(url.hostname)) throw wrong("plainHttp");
  // People paste the bare host, or the whole address of the endpoint.
  const path = url.pathname.replace(/\/+$/, "");
  const base = url.origin + (path ? path.replace(/\/audio\/speech$/, "") : "/v1");
  return { url: base, key, model, voice, network: readNetwork(env) };
}
