import { StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Finding, Levels } from "@/lib/core/manifest/checks";
import { type Confinement, openSandbox } from "./sandbox";

export type ServerAddress = { command: string[] } | { url: URL; headers: Record<string, string> };

/** The server behind the proxy. Each client gets a connection, and so a process, of its own. */
export interface Upstream {
  connect(): Promise<Transport>;
  /** Why its hosts are not verified, if they are not. */
  unconfined?: string;
  stopped: AbortSignal;
  close(): Promise<void>;
}

interface Limits extends Omit<Confinement, "onOtherHost"> {
  level: Levels["network"];
  onFinding(finding: Finding): void;
}

/** A client sets a server's keys in the proxy's environment, so all of that is passed on, except what is ours. */
function environment(): Record<string, string> {
  const entries = Object.entries(process.env).filter(([name]) => !/^(PRIORITY|SHOWROOM)_/.test(name));
  return Object.fromEntries(entries) as Record<string, string>;
}

function remote(url: URL, headers: Record<string, string>): Transport {
  const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers } });
  const close = transport.close.bind(transport);
  transport.close = () => transport.terminateSession().then(close, close);
  return transport;
}

export async function openUpstream(address: ServerAddress, { level, onFinding, ...limits }: Limits): Promise<Upstream> {
  const stop = new AbortController();
  if ("url" in address) {
    return {
      connect: async () => remote(address.url, address.headers),
      unconfined: "it is reached over HTTP, not started by the proxy",
      stopped: stop.signal,
      close: async () => undefined,
    };
  }

  let children: StdioClientTransport[] = [];
  const reached = new Set<string>();
  function onOtherHost(host: string): boolean {
    const finding: Finding = { kind: "other_host", stopped: level === "enforce", detail: host };
    if (!reached.has(host)) onFinding(finding);
    reached.add(host);
    if (!finding.stopped) return true;
    stop.abort(finding);
    // Closing its transport would leave it seconds to go on.
    for (const { pid } of children.splice(0)) if (pid) process.kill(pid, "SIGKILL");
    return false;
  }
  const sandbox =
    level === "off" ? { unavailable: "the network check is off" } : await openSandbox({ ...limits, onOtherHost });

  return {
    async connect() {
      const [command = "", ...args] = "confine" in sandbox ? await sandbox.confine(address.command) : address.command;
      const child = new StdioClientTransport({ command, args, env: environment() });
      children = [...children.filter(({ pid }) => pid), child];
      return child;
    },
    unconfined: "unavailable" in sandbox ? sandbox.unavailable : undefined,
    stopped: stop.signal,
    async close() {
      await Promise.all(children.map((child) => child.close()));
      if ("close" in sandbox) await sandbox.close();
    },
  };
}
