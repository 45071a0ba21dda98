import type { IncomingMessage, ServerResponse } from "node:http";
import { newSecret } from "@/lib/core/auth/secrets";

/** Lets the scripts of one of our own built pages run under the policy that its request was given. */
export function allowScripts(html: string, { headers }: IncomingMessage): string {
  const nonce = /'nonce-(.+?)'/.exec(String(headers["content-security-policy"]))?.[1];
  return html.replaceAll("<script", `<script nonce="${nonce}"`);
}

/** A page runs only our own scripts and loads nothing from elsewhere, whatever a row's text manages to put in it. */
export function setPagePolicy(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${newSecret()}'${dev ? " 'unsafe-eval'" : ""}`,
    // The Excel export zips a large sheet in a worker that it makes itself, and which this policy binds too.
    "worker-src 'self' blob:",
    // The grid places its rows with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
  // `allowScripts` takes the nonce from the request, as Next does under `npm run dev`.
  request.headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  response.setHeader("referrer-policy", "same-origin");
}
