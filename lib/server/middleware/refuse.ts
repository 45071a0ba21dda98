import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Problem } from "@/lib/core/errors/failure";
import { messages } from "@/messages";
import { LOGIN_PATH } from "./authorize";
import { type Notice, noticePage } from "./notice-page";

/** Answers at an address that is served without Next. */
export type GatePage = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

const MAX_FORM_BYTES = 4096;

/** What was posted. A form that is too long, or does not state its length, counts as empty. */
export async function readForm(request: IncomingMessage): Promise<URLSearchParams | undefined> {
  if (request.method !== "POST") return undefined;
  return new URLSearchParams(Number(request.headers["content-length"]) <= MAX_FORM_BYTES ? await text(request) : "");
}

export function sendHtml(response: ServerResponse, status: number, html: string): void {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" }).end(html);
}

export function sendNotice(response: ServerResponse, status: number, notice: Notice, html?: string): void {
  sendHtml(response, status, noticePage(notice, html));
}

/** Signing in leads back to `url`. */
export function sendToLogin(response: ServerResponse, { pathname, search }: URL): void {
  const next = pathname === "/" ? "" : `?${new URLSearchParams({ next: pathname + search })}`;
  response.writeHead(303, { location: LOGIN_PATH + next }).end();
}

/** A page for a person, or an error for a program. */
export function refuse(response: ServerResponse, url: URL, status: number, notice: Notice): void {
  if (!url.pathname.startsWith("/api/")) {
    sendNotice(response, status, notice);
    return;
  }
  const { en, he } = messages;
  const error: Problem = {
    kind: notice === "too_large" ? "invalid_input" : "not_allowed",
    ...en.gate.notices[notice],
    localizedMessage: { en: en.gate.notices[notice].message, he: he.gate.notices[notice].message },
  };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error }));
}
