import { LRUCache } from "lru-cache";
import type { Dispatcher } from "undici";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";
import { isLoopback, type Network } from "./network";

type Fault = keyof Messages["settings"]["network"];

// Taken before Next replaces it with a version that caches.
const { fetch } = globalThis;

/** What can go wrong before any of a request is sent, by the code or the words of its cause. */
const FAULTS: [RegExp, Fault][] = [
  [/Proxy response \(407\)/, "proxyLogin"],
  [/Proxy response/, "proxyRefused"],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "expired"],
  [/ALTNAME_INVALID/, "otherName"],
  [/CERT|UNABLE_TO_VERIFY_LEAF/, "untrusted"],
  [/ERR_SSL_(WRONG_VERSION|UNSUPPORTED_PROTOCOL|PACKET_LENGTH|.*ALERT_(PROTOCOL|HANDSHAKE)|UNSAFE_LEGACY)/, "noTls"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT/, "noRoute"],
];

const dispatchers = new LRUCache<string, Dispatcher>({ max: 8 });

function proxyAddress(typed: string): URL {
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Failure("invalid_input", localize("settings.network.proxyAddress"), "A person must correct HTTPS_PROXY.");
}

async function getDispatcher(caFile: string | undefined, proxy: URL | undefined, noProxy = ""): Promise<Dispatcher> {
  const [{ EnvHttpProxyAgent }, { createSecureContext }, { readCertificates, trustedCertificates }] = await Promise.all(
    [import("undici"), import("node:tls"), import("./certificates")],
  );
  const own = caFile ? readCertificates(caFile) : [];
  const key = JSON.stringify([own, proxy, noProxy]);
  let dispatcher = dispatchers.get(key);
  if (!dispatcher) {
    // People export the certificate that their browser shows, which is often the server's own and not the root.
    const options = { ca: [...new Set([...own, ...trustedCertificates()])], allowPartialTrustChain: true };
    const trust = { secureContext: createSecureContext(options) };
    const route = { httpProxy: "", httpsProxy: proxy?.href ?? "", noProxy };
    dispatcher = new EnvHttpProxyAgent({ ...route, connect: trust, proxyTls: trust });
    dispatchers.set(key, dispatcher);
  }
  return dispatcher;
}

function explain(error: unknown, { host }: URL, proxy: URL | undefined): unknown {
  type Cause = { code?: unknown; message?: string; hostname?: string; port?: number; cause?: Cause };
  let cause = error as Cause;
  while (cause.cause) cause = cause.cause;
  const fault = FAULTS.find(([sign]) => sign.test(`${cause.code} ${cause.message}`))?.[1];
  if (!fault) return error;
  // With NO_PROXY the request may have gone round the proxy.
  const atProxy = proxy && (cause.hostname === proxy.hostname || String(cause.port) === proxy.port);
  const code = /\((\d{3})\)/.exec(cause.message ?? "")?.[1] ?? String(cause.code);
  const key = fault === "noRoute" && atProxy ? "proxyDown" : fault;
  return new Failure(
    "unavailable",
    localize(`settings.network.${key}`, { host, code, proxy: proxy?.host ?? "" }),
    fault === "noRoute" ? "Try again in a while." : "A person must correct this. Until then, do not retry.",
  );
}

/**
 * `fetch` for any server beyond this app: Priority, a model, speech. It trusts the system's store and
 * `PRIORITY_CA_FILE`, and goes through `HTTPS_PROXY`. A `Failure` from it names the cause and the cure, and means that
 * nothing was sent. Plain http never goes through a proxy, which could read its login.
 */
export async function networkFetch(address: string | URL, init: RequestInit, network: Network = {}): Promise<Response> {
  const url = new URL(address);
  if (url.protocol !== "https:") return fetch(url, init);
  const proxy = network.proxy && !isLoopback(url.hostname) ? proxyAddress(network.proxy) : undefined;
  const dispatcher = await getDispatcher(network.caFile, proxy, network.noProxy);
  // Node's own `fetch` is of another version of undici, and may not take this one's dispatcher.
  const send = (await import("undici")).fetch as unknown as (url: URL, init: object) => Promise<Response>;
  return send(url, { ...init, dispatcher }).catch((error: unknown) => {
    init.signal?.throwIfAborted();
    throw explain(error, url, proxy);
  });
}
