import { createTranslator, type _Translator as Translator } from "use-intl/core";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import { type Messages, messages } from "@/messages";

/** Why a write was stopped, in the words that a person at the screens reads. */
export function writeReason(say: (t: Translator<Messages, "writes.reasons">, language: Language) => string): Localized {
  return localized((locale) =>
    say(createTranslator({ locale, messages: messages[locale], namespace: "writes.reasons" }), locale),
  );
}
