import { directionOf } from "@/lib/core/display/value";

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Typed text as the HTML that Priority keeps, a paragraph for each line. */
export function remarkHtml(typed: string): string {
  return typed
    .trim()
    .split(/\r?\n/)
    .map((line) => `<p dir=${directionOf(line)}>${line.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? "") || "<br>"}</p>`)
    .join("");
}
