import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import type { Branding, Presenter } from "@/lib/core/policy/branding";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { masksFor } from "@/lib/features/video/masks";
import { type Messages, messages } from "@/messages";
import { buildChapter, countLargestCall, cutChartRows } from "./chapter";
import { MOST_CHART_ROWS, type PageRun } from "./chart-rows";
import { formatPage, type PageCode } from "./page-html";
import { createRedactor } from "./redactor";

export interface PageOptions {
  language: Language;
  /** The fields to mask, by Priority's names in capitals. */
  masks: string[];
  branding: Branding;
  presenter?: Presenter;
  /** Passwords and keys, which are taken out wherever somebody typed or quoted them. */
  secrets: string[];
}

export interface ExportedPage {
  html: string;
  /** Set where calls had more rows than the file had room for: how many of each it keeps. */
  mostRows?: number;
}

/** Mail and messaging programs pass a file of this size without a word. */
const MOST_BYTES = 2_000_000;
const ROW_LIMITS = [200, 100, 50, 25, 10, 5];
const CHART_ROW_LIMITS = [MOST_CHART_ROWS, 15, 5];

function readPageCode(): PageCode {
  const read = (name: string): string => readFileSync(join(PACKAGE_ROOT, "dist", "page", name), "utf8");
  return { script: read("main.js"), style: read("main.css") };
}

/** The code asks for a namespace by its name in quotes. Only `names` is read as a property. */
function pickMessages(language: Language, { script }: PageCode): Partial<Messages> {
  const isUsed = (name: string): boolean => name === "names" || new RegExp(`["\`]${name}[."]`).test(script);
  return Object.fromEntries(Object.entries(messages[language]).filter(([name]) => isUsed(name)));
}

/** One HTML file that replays these runs with no server and no network, and holds only what it shows. */
export function exportPage(recordings: PageRun[], options: PageOptions): ExportedPage {
  const { language, masks: fields, branding, presenter, secrets } = options;
  if (recordings.some((recording) => buildTimeline(recording).steps.length === 0))
    throw new Failure("invalid_input", localize("exported.errors.noSteps"), "Leave that run out, or restore a step.");
  // A reply may quote a value that only a trimmed call, or another run, has read.
  const masks = masksFor(fields, {
    calls: recordings.flatMap(({ calls }) => calls),
    writes: recordings.flatMap(({ writes }) => writes),
    forms: recordings.flatMap(({ forms }) => forms),
  });
  const redact = createRedactor(masks, secrets, language);
  const code = readPageCode();
  const largest = Math.max(...recordings.map(countLargestCall));
  // The rows behind a chart give way first. With a mask they stay out, since they would add up to what it hides.
  const sizes: { mostRows?: number; behind?: number }[] = [
    ...(fields.length > 0 ? [] : CHART_ROW_LIMITS.map((behind) => ({ behind }))),
    ...[undefined, ...ROW_LIMITS.filter((limit) => limit < largest)].map((mostRows) => ({ mostRows })),
  ];
  for (const { mostRows, behind } of sizes) {
    const chapters = recordings.map((run) => ({
      ...buildChapter(run, redact, language, mostRows ?? largest),
      chartRows: behind ? cutChartRows(run, redact, behind) : undefined,
    }));
    const html = formatPage({ language, branding, presenter, chapters, messages: pickMessages(language, code) }, code);
    if (Buffer.byteLength(html) < MOST_BYTES) return { html, mostRows };
  }
  throw new Failure(
    "invalid_input",
    localize("exported.errors.tooLarge"),
    "Export fewer runs, or trim steps in their replays.",
  );
}
