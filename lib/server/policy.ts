import { INVITATION_PATH } from "@/lib/core/auth/person";
import type { RoutePolicy } from "@/lib/features/route";
import { LOGIN_PATH, LOGOUT_PATH } from "./middleware/authorize";
import { isOAuthPath } from "./middleware/oauth-paths";
import type { OpenFeatures } from "./open-features";
import { findRoute } from "./serve-api";
import { VISIT_SCRIPT } from "./visit";

// MCP checks its own tokens.
const PUBLIC = /^\/(api\/mcp(\/[^/]*)?|_next\/static\/.*|icon\.svg)$/;

/** Who may make a request, by what its route or page declares. An address under `/api/` that none declares is closed. */
export function findPolicy(
  { routes, pages }: Pick<OpenFeatures, "routes" | "pages">,
  method: string,
  path: string,
): RoutePolicy {
  if ([LOGIN_PATH, LOGOUT_PATH, INVITATION_PATH].includes(path) || isOAuthPath(path) || PUBLIC.test(path))
    return { access: "anyone", mcpOnly: true };
  if (path.startsWith("/api/")) return findRoute(routes, method, path)?.["~orpc"].meta ?? {};
  const page = pages.find((listed) => listed.path === path);
  // A page holds no data: all that it shows comes through the API.
  const isFrame = path === "/" || path === VISIT_SCRIPT || path.startsWith("/_next/");
  const audiences = isFrame ? (["viewer", "person"] as const) : (page?.access ?? "viewer");
  return {
    access: method === "GET" || method === "HEAD" ? audiences : "operator",
    mcpOnly: isFrame || page !== undefined,
  };
}
