import { resolve } from "node:path";
import type { Env } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { readNetwork } from "@/lib/core/network/network";
import { isLoopback, serviceRoot, type Tenant, tokenLogin } from "@/lib/core/odata/tenant";
import { type BusinessFile, findBusiness } from "@/lib/simulator/business/find";
import { refuseStrayTenant, strayLogin } from "./stray-tenant";

/** The ERP to work with. `sandbox` is the vendor's, which other integrators share. */
export type Target =
  | { kind: "simulator"; business?: BusinessFile; metadataFile?: string; leftovers?: boolean }
  | { kind: "sandbox" | "tenant"; tenant: Tenant; company: string };

export interface TargetFlags {
  live?: boolean;
  url?: string;
  business?: string;
  metadata?: string;
  simulator?: boolean;
  allowHttp?: boolean;
  /** A client with a folder keeps its tenant there, so a setting elsewhere cannot have been meant for it. */
  hasFolder?: boolean;
}

// The vendor publishes this address and login for anyone to try.
const SANDBOX: Tenant = {
  root: "https://t.eu.priority-connect.online/odata/Priority/tabbtd38.ini/usdemo",
  user: "apidemo",
  password: "123",
};

/** The same company, whichever language the root asks for. */
export function companyAddress(root: string): string {
  return root.replace(/(,|%2C)\d+(?=\/[^/]+$)/i, "").toLowerCase();
}

function readLogin(env: Env): Pick<Tenant, "user" | "password"> {
  const { PRIORITY_TOKEN: token, PRIORITY_USER: user, PRIORITY_PASSWORD: password } = env;
  if (token) return tokenLogin(token.trim());
  if (user && password) return { user: user.trim(), password };
  throw new Failure(
    "invalid_input",
    "No login is set for this tenant.",
    `Set PRIORITY_TOKEN, or PRIORITY_USER and PRIORITY_PASSWORD, in the environment or in .env.${strayLogin(env)}`,
  );
}

function readAppLicence({ PRIORITY_APP_ID: id, PRIORITY_APP_KEY: key }: Env): Tenant["app"] {
  if (!id && !key) return undefined;
  if (id && key && /^[ -~]+$/.test(id + key)) return { id, key };
  throw new Failure(
    "invalid_input",
    "The application licence is incomplete or mistyped.",
    "Set both PRIORITY_APP_ID and PRIORITY_APP_KEY, in plain ASCII.",
  );
}

export function resolveTarget(flags: TargetFlags, env: Env): Target {
  if (flags.live) return { kind: "sandbox", tenant: { ...SANDBOX, network: readNetwork(env) }, company: "usdemo" };
  if (flags.metadata || flags.business !== undefined) {
    const business = flags.business === undefined ? undefined : findBusiness(flags.business);
    return { kind: "simulator", business, metadataFile: flags.metadata && resolve(flags.metadata) };
  }
  const pasted = flags.url ?? env.PRIORITY_URL;
  if (!flags.simulator && !flags.hasFolder && pasted === undefined) refuseStrayTenant(env);
  if (flags.simulator || pasted === undefined) return { kind: "simulator" };

  const url = serviceRoot(pasted);
  if (url.protocol === "http:" && !isLoopback(url.hostname) && !flags.allowHttp) {
    throw new Failure(
      "invalid_input",
      `Plain http would send the login to ${url.host} unencrypted.`,
      "Use https, or add --allow-http.",
    );
  }
  const root = url.href.replace(/\/$/, "");
  return {
    kind: companyAddress(root) === companyAddress(SANDBOX.root) ? "sandbox" : "tenant",
    tenant: { root, ...readLogin(env), app: readAppLicence(env), network: readNetwork(env) },
    company: url.pathname.split("/").at(-1) || url.host,
  };
}

/** Whom a command asks, for its first line. */
export function describeTarget(target: Target): string {
  if (target.kind === "simulator") return "the built-in simulator, not a real Priority";
  return `${target.kind === "sandbox" ? "the vendor's sandbox" : "Priority"} at ${target.tenant.root}`;
}
