import { createTranslator, type _Translator as Translator } from "use-intl/core";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import { type Messages, messages } from "@/messages";
import { MAX_STEPS, type ModelSettings } from "./settings";

export function chatWords(language: Language): Translator<Messages, "chat"> {
  return createTranslator({ locale: language, messages: messages[language], namespace: "chat" });
}

export function stopSentence(reason: keyof Messages["chat"]["stop"], { url, name }: ModelSettings): Localized {
  const values = { host: new URL(url).host, model: name, steps: MAX_STEPS };
  return localized((language) => chatWords(language)(`stop.${reason}`, values));
}
