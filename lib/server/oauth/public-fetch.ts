import dns from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { Agent, fetch } from "undici";

// IANA's registries of special-purpose addresses, and multicast.
const SPECIAL_IPV4 =
  "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3";
// All outside 2000::/3, and what is set aside within it.
const SPECIAL_IPV6 = "::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

function listSubnets(subnets: string, family: "ipv4" | "ipv6"): (address: string) => boolean {
  const list = new BlockList();
  for (const [start = "", bits] of subnets.split(" ").map((subnet) => subnet.split("/")))
    list.addSubnet(start, Number(bits), family);
  return (address) => list.check(address, family);
}

const isSpecialIpv4 = listSubnets(SPECIAL_IPV4, "ipv4");
const isSpecialIpv6 = listSubnets(SPECIAL_IPV6, "ipv6");

export function isPublicAddress(address: string): boolean {
  return isIP(address) === 4 ? !isSpecialIpv4(address) : isIP(address) === 6 && !isSpecialIpv6(address);
}

const refusal = (host: string): Error => new Error(`${host} is not a public address.`);

// The socket connects to the very addresses that were checked, so a name cannot answer differently a second time.
const lookup: LookupFunction = (host, options, done) =>
  dns.lookup(host, { ...options, all: true }, (error, found) => {
    if (error || !found.every(({ address }) => isPublicAddress(address))) done(error ?? refusal(host), []);
    else done(null, found);
  });

const dispatcher = new Agent({ connect: { lookup, autoSelectFamily: true } });

/** Fetches an address that a stranger gave: only by HTTPS, only from the public internet, and with no redirect. */
export async function fetchPublic(address: string | URL | Request, init?: RequestInit): Promise<Response> {
  const url = new URL(String(address));
  const host = url.hostname.replace(/[[\]]/g, "");
  if (url.protocol !== "https:" || (isIP(host) && !isPublicAddress(host))) throw refusal(url.origin);
  const headers = { accept: "application/json", "user-agent": "priority-showroom" };
  const response = await fetch(url, { headers, signal: init?.signal, redirect: "manual", dispatcher });
  return response as unknown as Response;
}
