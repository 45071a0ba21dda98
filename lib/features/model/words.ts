import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";
import { MAX_STEPS, type ModelSettings } from "./settings";
import type { Trouble } from "./trouble";

export function stopSentence(reason: keyof Messages["chat"]["stop"], { url, name, context }: ModelSettings): Localized {
  return localize(`chat.stop.${reason}`, { host: new URL(url).host, model: name, steps: MAX_STEPS, context });
}

export function describeTrouble({ kind, cause, context }: Trouble, settings: ModelSettings): Localized {
  return cause ?? (context ? stopSentence("smallContext", { ...settings, context }) : stopSentence(kind, settings));
}
