import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Access } from "@/lib/core/auth/access";
import { createAttempts } from "@/lib/core/auth/attempts";
import { isSecure } from "./authorize";
import { sendPage } from "./refuse";

const MAX_FORM_BYTES = 4096;

/** Only a path of ours, so that a link to the login page cannot lead elsewhere. */
function destination(url: URL, access: Access): string {
  const next = URL.parse(url.searchParams.get("next") ?? access.startPage, url.origin);
  return next?.origin === url.origin && !next.pathname.startsWith("//")
    ? next.pathname + next.search
    : access.startPage;
}

export function createLogin(
  access: Access,
): (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void> {
  const attempts = createAttempts();
  return async (request, response, url) => {
    if (!access.hasPassword) return sendPage(response, 401, "sign_in");
    if (request.method !== "POST") return sendPage(response, 200, "password", true);
    if (!(Number(request.headers["content-length"]) <= MAX_FORM_BYTES))
      return sendPage(response, 413, "wrong_password", true);

    const password = new URLSearchParams(await text(request)).get("password") ?? "";
    const address = request.socket.remoteAddress ?? "";
    if (attempts.isLocked(address)) return sendPage(response, 429, "locked", true);
    const cookie = access.signIn({ password }, isSecure(access, request.headers));
    if (!cookie) {
      attempts.failed(address);
      return sendPage(response, 401, "wrong_password", true);
    }
    response.writeHead(303, { "set-cookie": cookie, location: destination(url, access) }).end();
  };
}
