import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";
import { MAX_STEPS, type ModelSettings } from "./settings";

export function stopSentence(reason: keyof Messages["chat"]["stop"], { url, name }: ModelSettings): Localized {
  return localize(`chat.stop.${reason}`, { host: new URL(url).host, model: name, steps: MAX_STEPS });
}
