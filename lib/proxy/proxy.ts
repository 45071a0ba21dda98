import type { Transport } from "@modelcontextprotocol/client";
import type { Levels } from "@/lib/core/manifest/checks";
import { listHosts, type Manifest } from "@/lib/core/manifest/manifest";
import type { Reporter } from "@/lib/core/manifest/report";
import { createVerifier } from "@/lib/core/manifest/verifier";
import type { Guard } from "./conversation";
import { relay } from "./relay";
import { openUpstream, type ServerAddress } from "./upstream";

export interface ProxyOptions {
  address: ServerAddress;
  manifest: Manifest;
  levels: Levels;
  /** Files and folders that a confined server may not read. */
  secrets: string[];
  report: Reporter;
}

export interface VerifyingProxy {
  /** Why the server's hosts are not verified, if they are not. */
  unconfined?: string;
  join(client: Transport): Promise<{ ended: Promise<void> }>;
  close(): Promise<void>;
}

export async function openProxy({ address, manifest, levels, secrets, report }: ProxyOptions): Promise<VerifyingProxy> {
  const { connect, unconfined, stopped, close } = await openUpstream(address, {
    level: levels.network,
    hosts: listHosts(manifest),
    writableFolders: manifest.writable_folders ?? [],
    secrets,
    onFinding: (finding) =>
      report({
        event: "reached",
        client: "MCP",
        tool: "",
        status: finding.stopped ? "refused" : "done",
        findings: [finding],
      }),
  });
  const guard: Guard = {
    verifier: createVerifier(manifest, levels),
    report,
    caveats: unconfined ? [{ kind: "unconfined", stopped: false, detail: unconfined }] : [],
    stopped,
  };
  return { unconfined, close, join: async (client) => relay(client, await connect(), guard) };
}
