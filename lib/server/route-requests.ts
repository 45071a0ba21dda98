import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";

/** MCP is a route of Next's. */
const SCREENS_API = /^\/api\/(?!mcp(\/|$))/;

function isWellEncoded(path: string): boolean {
  try {
    return Boolean(decodeURIComponent(path));
  } catch {
    return false;
  }
}

/** Gives the screens' API its requests, and Next all others. */
export function routeRequests(
  serveApi: (request: Request) => Promise<Response>,
  next: RequestListener,
): RequestListener {
  const api = getRequestListener(serveApi, { overrideGlobalObjects: false });
  return (request, response) => {
    const { pathname, search } = new URL(`http://app${request.url}`);
    const plainPath = `/${pathname.split("/").filter(Boolean).join("/")}`;
    if (!isWellEncoded(pathname)) response.writeHead(400).end();
    else if (plainPath !== pathname) response.writeHead(308, { location: plainPath + search }).end();
    else (SCREENS_API.test(pathname) ? api : next)(request, response);
  };
}
