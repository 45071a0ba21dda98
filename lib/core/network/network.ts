import { resolve } from "node:path";
import type { Env } from "@/lib/core/env/env";

/** How this computer reaches https servers from inside a company. */
export interface Network {
  caFile?: string;
  proxy?: string;
  noProxy?: string;
}

export function readNetwork(env: Env): Network | undefined {
  // Explorer's "Copy as path" adds quotes, and cmd's `set` keeps them.
  const caFile = env.PRIORITY_CA_FILE?.trim().replace(/^"(.*)"$/, "$1");
  const proxy = (env.HTTPS_PROXY ?? env.https_proxy)?.trim();
  if (!caFile && !proxy) return undefined;
  return { caFile: caFile && resolve(caFile), proxy, noProxy: env.NO_PROXY ?? env.no_proxy };
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
