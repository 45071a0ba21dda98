import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { type Access, KEY_PARAMETER } from "@/lib/core/auth/access";
import { admitsPerson, hasAudience } from "@/lib/core/auth/audience";
import type { Person } from "@/lib/core/auth/person";
import { parseBearer } from "@/lib/core/auth/secrets";
import { isLoopback } from "@/lib/core/odata/tenant";
import type { RoutePolicy } from "@/lib/features/route";

export type AuthRefusal = "host" | "origin" | "tunnel" | "sign_in" | "operator_only" | "not_yours" | "handed_over";

export type AuthVerdict =
  | { outcome: "pass" }
  | { outcome: "signed_in"; cookie: string; location: string }
  | { outcome: "refused"; reason: AuthRefusal };

export const LOGIN_PATH = "/login";
export const LOGOUT_PATH = "/logout";

const FORWARDING_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "cf-connecting-ip"];

/** A page elsewhere can make its own name resolve to this machine, and would then be same-origin with us. */
function isOurHost({ sharedOrigin }: Access, host: string | undefined): boolean {
  const name = URL.parse(`http://${host ?? ""}`)?.hostname ?? "";
  if (isLoopback(name)) return true;
  if (!sharedOrigin) return false;
  const machine = hostname().toLowerCase();
  return (
    isIP(name.replace(/[[\]]/g, "")) > 0 || [new URL(sharedOrigin).hostname, machine, `${machine}.local`].includes(name)
  );
}

/** Another port of this machine is another program. */
function isOurOrigin(access: Access, { origin, host }: IncomingHttpHeaders): boolean {
  return origin === undefined || origin === access.sharedOrigin || URL.parse(origin)?.host === host;
}

/** Whether the browser is on the far side of an HTTPS tunnel, and its cookie can be kept to HTTPS. */
export function isSecure({ sharedOrigin }: Access, { host, origin }: IncomingHttpHeaders): boolean {
  return sharedOrigin === `https://${host}` || (origin === sharedOrigin && origin?.startsWith("https:") === true);
}

/** Decides on every request, before any route sees it. A browser in which a `person` is signed in is only theirs. */
export function authorize(
  access: Access,
  policy: RoutePolicy,
  url: URL,
  headers: IncomingHttpHeaders,
  person?: Person,
): AuthVerdict {
  // A tunnel connects from loopback, and would hand the first-try exception to the whole internet.
  if (access.open && FORWARDING_HEADERS.some((name) => name in headers))
    return { outcome: "refused", reason: "tunnel" };
  if (!isOurHost(access, headers.host)) return { outcome: "refused", reason: "host" };
  if (!isOurOrigin(access, headers)) return { outcome: "refused", reason: "origin" };
  if (access.mcpOnly && !policy.mcpOnly) return { outcome: "refused", reason: "handed_over" };
  if (hasAudience(policy.access, "anyone")) return { outcome: "pass" };

  const key = url.pathname === "/" && url.searchParams.get(KEY_PARAMETER);
  const cookie = key && access.signIn({ key }, isSecure(access, headers));
  if (cookie) {
    const rest = new URLSearchParams(url.searchParams);
    rest.delete(KEY_PARAMETER);
    return { outcome: "signed_in", cookie, location: access.startPage + (rest.size > 0 ? `?${rest}` : "") };
  }
  if (person)
    return admitsPerson(policy.access, person) ? { outcome: "pass" } : { outcome: "refused", reason: "not_yours" };
  if (access.isOperator(headers)) return { outcome: "pass" };
  if (!access.open && !access.isViewer(headers)) return { outcome: "refused", reason: "sign_in" };
  const onlyLooks = hasAudience(policy.access, "viewer") && !parseBearer(headers.authorization);
  return onlyLooks ? { outcome: "pass" } : { outcome: "refused", reason: "operator_only" };
}
