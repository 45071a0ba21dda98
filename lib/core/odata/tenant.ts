import { Failure } from "@/lib/core/errors/failure";
import type { Network } from "@/lib/core/network/network";

export { isLoopback } from "@/lib/core/network/network";

/** How to reach one Priority company. */
export interface Tenant {
  /** The service root, without a trailing slash. */
  root: string;
  user: string;
  password: string;
  app?: { id: string; key: string };
  network?: Network;
}

/** Priority takes a personal access token as the user name, with a fixed word as the password. */
export function tokenLogin(token: string): Pick<Tenant, "user" | "password"> {
  return { user: token, password: "PAT" };
}

export function loginHeaders({ user, password, app }: Tenant): Record<string, string> {
  return {
    authorization: `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`,
    ...(app && { "x-app-id": app.id, "x-app-key": app.key }),
  };
}

/** A gateway's error page can echo the request. Secrets too short to tell from ordinary text are left alone. */
export function withoutSecrets(text: string, tenant: Tenant): string {
  const { user, password, app } = tenant;
  const secrets = [
    loginHeaders(tenant).authorization?.slice("Basic ".length),
    password === "PAT" ? user : password,
    app?.key,
  ].flatMap((secret = "") => [secret, JSON.stringify(secret).slice(1, -1)]);
  return secrets.reduce<string>((rest, secret) => (secret.length > 5 ? rest.replaceAll(secret, "***") : rest), text);
}

const EXAMPLE = "A service root looks like https://HOST/odata/Priority/tabula.ini/COMPANY.";

/** Takes a root as people paste it: with a trailing slash, a form's name, `$metadata` or a query after it. */
export function serviceRoot(pasted: string): URL {
  const url = URL.parse(pasted.replace(/\p{Cf}/gu, "").trim());
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Failure("invalid_input", "The service root is not an http or https address.", EXAMPLE);
  }
  if (url.username || url.password) {
    throw new Failure(
      "invalid_input",
      "The service root holds a login.",
      "Remove it, and set PRIORITY_USER and PRIORITY_PASSWORD instead.",
    );
  }
  const path = url.pathname.replace(/\/{2,}/g, "/").replace(/\/((\$|%24)metadata)?\/?$/, "");
  const root = /^.*?\/odata\/priority\/[^/]+\/[^/]+/i.exec(path)?.[0];
  if (!root && /\/odata(\/priority(\/[^/]+)?)?$/i.test(path)) {
    throw new Failure("invalid_input", "The service root does not name a company.", EXAMPLE);
  }
  return new URL(url.origin + (root ?? path));
}
