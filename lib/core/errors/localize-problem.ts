import type { Localized } from "@/lib/core/text/language";
import { messages } from "@/messages";
import type { Problem } from "./failure";

/** A problem's message, to be quoted in another's. Where it has no Hebrew, the title of its kind stands in. */
export function localizeProblemMessage({ kind, message, localizedMessage, reason }: Problem): Localized {
  return { he: (localizedMessage ?? reason)?.he ?? messages.he.problems[kind].title, en: message };
}
