import type { IncomingMessage, ServerResponse } from "node:http";
import type { Access } from "@/lib/auth/access";
import { judge, type Verdict } from "@/lib/auth/gate";
import type { Problem } from "@/lib/failure";
import { messages } from "@/messages";

type Reason = Extract<Verdict, { outcome: "refused" }>["reason"];

function refuse(response: ServerResponse, url: URL, reason: Reason): void {
  const { he, en } = { he: messages.he.gate[reason], en: messages.en.gate[reason] };
  const error: Problem = { kind: "not_allowed", ...en };
  const isPage = !url.pathname.startsWith("/api/");
  response.writeHead(reason === "sign_in" ? 401 : 403, {
    "content-type": `${isPage ? "text/plain" : "application/json"}; charset=utf-8`,
  });
  response.end(isPage ? `${he.message} ${he.hint}\n\n${en.message} ${en.hint}\n` : JSON.stringify({ error }));
}

/** Answers a request that may go no further, and says whether it may. */
export function admit(access: Access, request: IncomingMessage, response: ServerResponse): boolean {
  const url = URL.parse(`http://app${request.url}`) ?? new URL("http://app");
  // The routes must see the very path that was judged.
  request.url = url.pathname + url.search;
  const verdict = judge(access, request.method ?? "GET", url, request.headers);
  if (verdict.outcome === "refused") refuse(response, url, verdict.reason);
  if (verdict.outcome === "signed_in")
    response.writeHead(303, { "set-cookie": verdict.cookie, location: verdict.location }).end();
  return verdict.outcome === "pass";
}
