import type { IncomingHttpHeaders } from "node:http";
import { isLoopback } from "@/lib/odata/tenant";
import { type Access, KEY_PARAMETER } from "./access";

export type Verdict =
  | { outcome: "pass" }
  | { outcome: "signed_in"; cookie: string; location: string }
  | { outcome: "refused"; reason: "host" | "origin" | "sign_in" | "operator_only" };

// MCP checks its own tokens.
const NEEDS_NO_SIGN_IN = /^\/(api\/mcp(\/[^/]*)?|api\/health|_next\/static\/.*|icon\.svg)$/;

/** A page elsewhere can make its own name resolve to this machine, and would then be same-origin with us. */
function isOurHost(access: Access, host: string | undefined): boolean {
  const name = URL.parse(`http://${host ?? ""}`)?.hostname;
  return name !== undefined && (isLoopback(name) || name === new URL(access.origin).hostname);
}

/** Another port of this machine is another program. */
function isOurOrigin(access: Access, { origin, host }: IncomingHttpHeaders): boolean {
  return origin === undefined || origin === access.origin || URL.parse(origin)?.host === host;
}

/** Decides on every request, before any route sees it. Whatever is not a GET is the operator's alone. */
export function judge(access: Access, method: string, url: URL, headers: IncomingHttpHeaders): Verdict {
  if (!isOurHost(access, headers.host)) return { outcome: "refused", reason: "host" };
  if (!isOurOrigin(access, headers)) return { outcome: "refused", reason: "origin" };
  if (NEEDS_NO_SIGN_IN.test(url.pathname)) return { outcome: "pass" };

  const cookie = url.pathname === "/" && access.signIn(url.searchParams.get(KEY_PARAMETER) ?? "");
  if (cookie) {
    const rest = new URLSearchParams(url.searchParams);
    rest.delete(KEY_PARAMETER);
    return { outcome: "signed_in", cookie, location: access.startPage + (rest.size > 0 ? `?${rest}` : "") };
  }
  if (access.isOperator(headers)) return { outcome: "pass" };
  if (!access.open) return { outcome: "refused", reason: "sign_in" };
  const onlyLooks =
    (method === "GET" || method === "HEAD") && !(headers.authorization && url.pathname.startsWith("/api/"));
  return onlyLooks ? { outcome: "pass" } : { outcome: "refused", reason: "operator_only" };
}
