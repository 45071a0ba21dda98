import type { IncomingMessage, RequestListener } from "node:http";
import { toProblem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { CLIENT_HEADER, OTHER_CLIENT_STATUS } from "@/lib/core/status/client-id";
import type { RoutePolicy } from "@/lib/features/route";
import { type AuthRefusal, authorize } from "./authorize";
import { createLoginPages } from "./login";
import { isOAuthPath } from "./oauth-paths";
import { setPagePolicy } from "./page-policy";
import { type GatePage, refuse, sendToLogin } from "./refuse";

const MAX_REQUEST_BYTES = 32 * 2 ** 20;
const STATUSES: Partial<Record<AuthRefusal, number>> = { sign_in: 401, handed_over: 404 };

/** MCP counts a body as it reads it. The screens' routes read theirs whole, so its length must be stated. */
function mayBeTooLarge({ headers }: IncomingMessage, { pathname }: URL): boolean {
  if (headers["transfer-encoding"]) return !/^\/api\/mcp(\/|$)/.test(pathname);
  return Number(headers["content-length"]) > MAX_REQUEST_BYTES;
}

interface Guarded {
  services: Services;
  policy(method: string, path: string): RoutePolicy;
  loadOAuth(): Promise<GatePage>;
}

/** What every request passes through before a route sees it. */
export function guardRequests(
  { services, policy, loadOAuth }: Guarded,
  serve: RequestListener,
  dev: boolean,
): RequestListener {
  const { access, clientId } = services;
  const loginPages = createLoginPages(services);
  let oauth: Promise<GatePage> | undefined;
  const serveOAuth: GatePage = async (...exchange) => {
    oauth ??= loadOAuth();
    await (await oauth)(...exchange);
  };
  const canSignIn = (): boolean => access.hasPassword || services.people.list().length > 0;

  return (request, response) => {
    const url = URL.parse(`http://app${request.url}`) ?? new URL("http://app");
    // The routes must see the very path that was judged.
    request.url = url.pathname + url.search;
    const isPage = !url.pathname.startsWith("/api/");
    response.setHeader("x-content-type-options", "nosniff");
    if (isPage) setPagePolicy(request, response, dev);

    const person = services.sessions.find(request.headers);
    const verdict = authorize(access, policy(request.method ?? "GET", url.pathname), url, request.headers, person);
    const gatePage = isOAuthPath(url.pathname) ? serveOAuth : loginPages[url.pathname];
    if ((request.headers[CLIENT_HEADER] ?? clientId) !== clientId) {
      refuse(response, url, OTHER_CLIENT_STATUS, "other_client");
    } else if (verdict.outcome === "signed_in") {
      const cookies = [verdict.cookie, ...(person ? [services.sessions.end(request.headers)] : [])];
      response.writeHead(303, { "set-cookie": cookies, location: verdict.location }).end();
    } else if (verdict.outcome === "refused" && verdict.reason === "sign_in" && isPage && canSignIn()) {
      sendToLogin(response, url);
    } else if (verdict.outcome === "refused") {
      refuse(response, url, STATUSES[verdict.reason] ?? 403, verdict.reason);
    } else if (gatePage) {
      gatePage(request, response, url).catch((error: unknown) => {
        if (!request.errored) toProblem(error);
        response.destroy();
      });
    } else if (mayBeTooLarge(request, url)) {
      refuse(response, url, 413, "too_large");
    } else {
      // An event stream or a download would otherwise outlast the link or the rights that opened it.
      const end = (): unknown => response.destroy();
      response.on("close", access.onRightEnded(request.headers, end));
      if (request.method === "GET") response.on("close", services.sessions.onChanged(request.headers, end));
      serve(request, response);
    }
  };
}
