import { createTranslator, type _Translator as Translator } from "use-intl/core";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import { type Messages, messages } from "@/messages";

/** A failure's `reason`: what a person at the screens reads in place of the English message. */
export function problemReason(
  say: (t: Translator<Messages, "problems.reasons">, language: Language) => string,
): Localized {
  return localized((locale) =>
    say(createTranslator({ locale, messages: messages[locale], namespace: "problems.reasons" }), locale),
  );
}
