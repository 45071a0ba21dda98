import type { RoutePolicy } from "@/lib/features/route";
import { LOGIN_PATH } from "./middleware/authorize";
import type { OpenFeatures } from "./open-features";
import { findRoute } from "./serve-api";

// MCP checks its own tokens.
const PUBLIC = /^\/(api\/mcp(\/[^/]*)?|_next\/static\/.*|icon\.svg)$/;

/** Who may make a request, by what its route or page declares. An address under `/api/` that none declares is closed. */
export function findPolicy(
  { routes, pages }: Pick<OpenFeatures, "routes" | "pages">,
  method: string,
  path: string,
): RoutePolicy {
  if (path === LOGIN_PATH || PUBLIC.test(path)) return { access: "anyone", mcpOnly: true };
  if (path.startsWith("/api/")) return findRoute(routes, method, path)?.["~orpc"].meta ?? {};
  const page = pages.find((listed) => listed.path === path);
  // A page holds no data: all that it shows comes through the API.
  const audiences = page ? (page.access ?? "viewer") : (["viewer", "person"] as const);
  return {
    access: method === "GET" || method === "HEAD" ? audiences : "operator",
    mcpOnly: path === "/" || path.startsWith("/_next/") || page !== undefined,
  };
}
