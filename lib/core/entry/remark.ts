import { getDirection } from "@/lib/core/display/value";

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Typed text as the HTML that Priority keeps, a paragraph for each line. */
export function remarkHtml(typed: string): string {
  return typed
    .trim()
    .split(/\r?\n/)
    .map(
      (line) => `<p dir=${getDirection(line)}>${line.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? "") || "<br>"}</p>`,
    )
    .join("");
}

/** Breaks between words, short of the width. Only a word that is too long fills a line, which says that it goes on. */
export function remarkLines(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S{${width}}|\\S(?:.{0,${width - 3}}\\S)?(?=\\s|$)`, "g")) ?? [];
}
