import type { IncomingMessage, RequestListener } from "node:http";
import type { Access } from "@/lib/core/auth/access";
import type { Services } from "@/lib/core/services";
import { CLIENT_HEADER, OTHER_CLIENT_STATUS } from "@/lib/core/status/client-id";
import type { RoutePolicy } from "@/lib/features/route";
import { type AuthRefusal, authorize, LOGIN_PATH } from "./authorize";
import { createLogin } from "./login";
import { setPagePolicy } from "./page-policy";
import { refuse } from "./refuse";

const MAX_REQUEST_BYTES = 32 * 2 ** 20;
const STATUSES: Partial<Record<AuthRefusal, number>> = { sign_in: 401, handed_over: 404 };

/** MCP counts a body as it reads it. The screens' routes read theirs whole, so its length must be stated. */
function mayBeTooLarge({ headers }: IncomingMessage, { pathname }: URL): boolean {
  if (headers["transfer-encoding"]) return !/^\/api\/mcp(\/|$)/.test(pathname);
  return Number(headers["content-length"]) > MAX_REQUEST_BYTES;
}

interface Guarded {
  access: Access;
  services: Pick<Services, "sessions">;
  clientId: string;
  policy(method: string, path: string): RoutePolicy;
}

/** What every request passes through before a route sees it. */
export function guardRequests(
  { access, services, clientId, policy }: Guarded,
  serve: RequestListener,
  dev: boolean,
): RequestListener {
  const login = createLogin(access);
  return (request, response) => {
    const url = URL.parse(`http://app${request.url}`) ?? new URL("http://app");
    // The routes must see the very path that was judged.
    request.url = url.pathname + url.search;
    const isPage = !url.pathname.startsWith("/api/");
    response.setHeader("x-content-type-options", "nosniff");
    if (isPage) setPagePolicy(request, response, dev);

    const person = services.sessions.find(request.headers);
    const verdict = authorize(access, policy(request.method ?? "GET", url.pathname), url, request.headers, person);
    if ((request.headers[CLIENT_HEADER] ?? clientId) !== clientId) {
      refuse(response, url, OTHER_CLIENT_STATUS, "other_client");
    } else if (verdict.outcome === "signed_in") {
      response.writeHead(303, { "set-cookie": verdict.cookie, location: verdict.location }).end();
    } else if (verdict.outcome === "refused" && verdict.reason === "sign_in" && isPage && access.hasPassword) {
      const next = url.pathname === "/" ? "" : `?${new URLSearchParams({ next: request.url })}`;
      response.writeHead(303, { location: LOGIN_PATH + next }).end();
    } else if (verdict.outcome === "refused") {
      refuse(response, url, STATUSES[verdict.reason] ?? 403, verdict.reason);
    } else if (url.pathname === LOGIN_PATH) {
      login(request, response, url).catch(() => response.destroy());
    } else if (mayBeTooLarge(request, url)) {
      refuse(response, url, 413, "too_large");
    } else {
      // An event stream or a download would otherwise outlast the link that opened it.
      response.on(
        "close",
        access.onRightEnded(request.headers, () => response.destroy()),
      );
      serve(request, response);
    }
  };
}
