import type { Branding, Presenter } from "@/lib/core/policy/branding";
import type { Language } from "@/lib/core/text/language";
import type { Recording } from "@/lib/features/replay/recording";
import type { Messages } from "@/messages";

/** The id of the element that holds a page's content, as JSON. */
export const CONTENT_ID = "content";

/** One run, with nothing in it that the page does not show. */
export interface Chapter {
  title: string;
  recording: Recording;
  /** How many steps the presenter left out. */
  trimmed: number;
  /** Set where a call had more rows than the file had room for: how many of each it keeps. */
  mostRows?: number;
}

/** All that an exported page holds beside its code. Its texts are in one language, and blank in the other. */
export interface PageContent {
  language: Language;
  branding: Branding;
  presenter?: Presenter;
  chapters: Chapter[];
  /** Only the namespaces that the viewer uses. */
  messages: Partial<Messages>;
}
