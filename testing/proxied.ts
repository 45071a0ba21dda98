import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { DEFAULT_LEVELS } from "@/lib/core/manifest/checks";
import { createVerifier } from "@/lib/core/manifest/verifier";
import { relay } from "@/lib/proxy/relay";

/** The transport that leads to a server in this process. */
export async function transportTo(server) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  return ours;
}

/** A guard that keeps its reports in a list. */
export function guardOf(manifest, levels = {}) {
  const reports = [];
  const report = (first) => {
    reports.push(first);
    return (change) => Object.assign(first, change);
  };
  const verifier = createVerifier(manifest, { ...DEFAULT_LEVELS, ...levels });
  return { reports, verifier, report, caveats: [], stopped: new AbortController().signal };
}

/** A real client, joined to a server through the proxy's relay. `received` is all that ever reached it. */
export async function proxied(
  server,
  manifest,
  levels = {},
  client = new Client({ name: "Test agent", version: "1" }),
) {
  const guard = guardOf(manifest, levels);
  const [near, far] = InMemoryTransport.createLinkedPair();
  const received = [];
  near.onmessage = (message) => received.push(message);
  const { ended } = await relay(far, server, guard);
  await client.connect(near);
  onTestFinished(() => client.close().then(() => ended));
  return {
    client,
    received,
    reports: guard.reports,
    findings: () => guard.reports.flatMap(({ findings }) => findings),
  };
}
