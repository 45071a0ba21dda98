import type { Call } from "@/lib/core/activity/call";
import { type Entry, isCall, textIn } from "@/lib/core/activity/conversation";
import type { Language } from "@/lib/core/text/language";
import { messages } from "@/messages";

/** A longer question is read in the panel. */
const LONGEST_QUESTION = 240;

export interface Band {
  /** What to show under a step, given all the steps in their order. */
  follow(item: Call | Entry | undefined): string;
  /** A caption that asks for an approval is out of date once it is given. */
  dropCaption(): void;
}

/**
 * The words under the picture. A feed plays without sound and an outside client's run has no captions, so where none
 * is on, a call is its own caption and a reply has its question. A new question ends the caption before it.
 */
export function openBand(language: Language): Band {
  const words = messages[language].video.band;
  let [caption, question] = ["", ""];
  return {
    follow(item) {
      if (!item) return caption;
      if (isCall(item)) return caption || item.sentence[language];
      if (item.kind === "caption") caption = textIn(item.text, language);
      if (item.kind === "question") {
        const text = textIn(item.text, language);
        [caption, question] = ["", text.length <= LONGEST_QUESTION ? text : ""];
        return question || words.question;
      }
      return caption || question || words.reply;
    },
    dropCaption() {
      caption = "";
    },
  };
}
