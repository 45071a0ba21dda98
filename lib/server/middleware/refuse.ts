import type { ServerResponse } from "node:http";
import type { Problem } from "@/lib/core/errors/failure";
import { messages } from "@/messages";
import { type Notice, noticePage } from "./notice-page";

export function sendPage(response: ServerResponse, status: number, notice: Notice, asksPassword = false): void {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(noticePage(notice, asksPassword));
}

/** A page for a person, or an error for a program. */
export function refuse(response: ServerResponse, url: URL, status: number, notice: Notice): void {
  if (!url.pathname.startsWith("/api/")) {
    sendPage(response, status, notice);
    return;
  }
  const error: Problem = {
    kind: notice === "too_large" ? "invalid_input" : "not_allowed",
    ...messages.en.gate.notices[notice],
  };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error }));
}
