import { createHash } from "node:crypto";
import { textIn } from "@/lib/core/activity/conversation";
import { escapeHtml } from "@/lib/core/text/escape-html";
import { DIRECTIONS } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import { listSteps } from "@/lib/features/replay/steps";
import { CONTENT_ID, type PageChapter, type PageContent } from "./page-content";

/** The viewer, as the build bundles it for a page. */
export interface PageCode {
  script: string;
  style: string;
}

/** A phone's preview of an attachment runs no script, so the page also tells its story in plain text. */
function formatTranscript({ title, recording }: PageChapter, { language }: PageContent): string {
  const t = getTranslator(language, "exported");
  const lines = listSteps(recording).map(({ call, entry }): [tag: string, text: string] => {
    if (call) return ["i", call.sentence[language]];
    if (entry.kind === "comparison")
      return [
        "p",
        entry.sides.map((side) => `${textIn(side.label, language)}: ${textIn(side.value, language)}`).join("\n"),
      ];
    const text = textIn(entry.text, language);
    return entry.kind === "question" ? ["b", text] : ["p", text.replace(/\\(\W)|\*\*|^[|: -]{5,}\n/gm, "$1")];
  });
  const parts = [["h2", title], ["p", t(recording.source.simulated ? "invented" : "real")], ...lines];
  return parts.map(([tag, text = ""]) => (text ? `<${tag}>${escapeHtml(text)}</${tag}>` : "")).join("");
}

export function formatPage(content: PageContent, { script, style }: PageCode): string {
  const { language, branding, chapters } = content;
  const t = getTranslator(language, "exported");
  const [first] = chapters;
  const company = branding.name?.[language] ?? (first && textIn(first.recording.source.company, language));
  const title = [company, chapters.length === 1 ? first?.title : t("untitled")].filter(Boolean).join(" · ");
  // The browser itself then refuses any request, and any script but the viewer.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const transcript = chapters.map((chapter) => formatTranscript(chapter, content)).join("");
  return `<!doctype html>
<html lang="${language}" dir="${DIRECTIONS[language]}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><p>${escapeHtml(t("noScript"))}</p>${transcript}</noscript>
<script type="application/json" id="${CONTENT_ID}">${JSON.stringify(content).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
