import type { RequestListener, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { INBOX_PATH } from "@/lib/core/writes/link";
import type { Client } from "./client";
import { VISIT_SCRIPT, type Visit } from "./visit";

/** MCP is a route of Next's. */
const SCREENS_API = /^\/api\/(?!mcp(\/|$))/;

function isWellEncoded(path: string): boolean {
  try {
    return Boolean(decodeURIComponent(path));
  } catch {
    return false;
  }
}

function sendVisit(response: ServerResponse, visit: Visit): void {
  response
    .writeHead(200, {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "no-store",
      // Any site could otherwise load it as a script of its own, and read it.
      "cross-origin-resource-policy": "same-origin",
    })
    .end(`showroomVisit = ${JSON.stringify(visit)};`);
}

/** Gives the screens' API its requests, and Next the pages and MCP. */
export function routeRequests(
  { serveApi, visit, services }: Pick<Client, "serveApi" | "visit" | "services">,
  next: RequestListener,
): RequestListener {
  const api = getRequestListener(serveApi, { overrideGlobalObjects: false });

  /** The front page leads on to a form, which not everyone has. */
  function pageInPlaceOfFront({ person, mcpOnly }: Visit): string | undefined {
    if (person) return person.can.approve ? INBOX_PATH : "/account";
    return mcpOnly ? services.access.startPage : undefined;
  }

  return (request, response) => {
    const { pathname, search } = new URL(`http://app${request.url}`);
    const plainPath = `/${pathname.split("/").filter(Boolean).join("/")}`;
    const location = pathname === "/" && pageInPlaceOfFront(visit(request.headers));
    if (!isWellEncoded(pathname)) response.writeHead(400).end();
    else if (plainPath !== pathname) response.writeHead(308, { location: plainPath + search }).end();
    else if (location) response.writeHead(307, { location }).end();
    else if (pathname === VISIT_SCRIPT) sendVisit(response, visit(request.headers));
    else (SCREENS_API.test(pathname) ? api : next)(request, response);
  };
}
