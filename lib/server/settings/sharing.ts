import { networkInterfaces } from "node:os";
import type { Env } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { isLoopback } from "@/lib/core/odata/tenant";

/** Where the app listens, and who else may reach it. */
export interface Sharing {
  host: string;
  publicOrigin?: string;
  password?: string;
}

export interface SharingFlags {
  host?: string;
  publicUrl?: string;
}

function parsePublicOrigin(given: string): string {
  const url = URL.parse(given.trim());
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new Failure(
    "invalid_input",
    `--public-url cannot be ${given}.`,
    "Give the tunnel's address with no path, such as https://demo.example.com.",
  );
}

export function parseSharing(
  { host = "127.0.0.1", publicUrl }: SharingFlags,
  { SHOWROOM_PASSWORD: password }: Env,
): Sharing {
  const opener = publicUrl ? "--public-url" : !isLoopback(host) && `--host ${host}`;
  if (opener && !password)
    throw new Failure("invalid_input", `${opener} opens the app to other machines.`, "Set SHOWROOM_PASSWORD first.");
  return { host, password, publicOrigin: publicUrl && parsePublicOrigin(publicUrl) };
}

/** The address to give to others, for an app that this machine reaches at `origin`. */
export function sharedOrigin({ host, publicOrigin }: Sharing, origin: string): string | undefined {
  if (publicOrigin || isLoopback(host)) return publicOrigin;
  const url = new URL(origin);
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  if (isLoopback(url.hostname))
    url.hostname = addresses.find(({ family, internal }) => family === "IPv4" && !internal)?.address ?? url.hostname;
  return url.origin;
}
