import type { AnalysisResult, ResultColumn } from "@/lib/core/analysis/result";
import type { Figure } from "@/lib/core/analysis/rows-behind";
import type { Branding, Presenter } from "@/lib/core/policy/branding";
import type { Language, Localized } from "@/lib/core/text/language";
import type { Recording } from "@/lib/features/replay/recording";
import type { Messages } from "@/messages";

/** The id of the element that holds a page's content, as JSON. */
export const CONTENT_ID = "content";

/** The first rows that one form has behind a figure. */
export interface RowsTable extends Pick<AnalysisResult, "columns" | "rows" | "rowCount"> {
  title: Localized;
  /** Not all were read, so there are more than `rowCount`. */
  hasMore: boolean;
}

/** By `figureId`. `part` names the column whose rows they are, if they are not the whole figure's. */
export type ChartRows = Record<string, { part?: string; tables: RowsTable[] }>;

export function figureId(call: number, figure: Figure, column?: ResultColumn): string {
  return `${call}/${figure}/${column?.name ?? ""}`;
}

/** One run, with nothing in it that the page does not show. */
export interface PageChapter {
  title: string;
  recording: Recording;
  /** How many steps the presenter left out. */
  trimmed: number;
  /** Set where a call had more rows than the file had room for: how many of each it keeps. */
  mostRows?: number;
  chartRows?: ChartRows;
}

/** All that an exported page holds beside its code. Its texts are in one language, and blank in the other. */
export interface PageContent {
  language: Language;
  branding: Branding;
  presenter?: Presenter;
  chapters: PageChapter[];
  /** Only the namespaces that the viewer uses. */
  messages: Partial<Messages>;
}
