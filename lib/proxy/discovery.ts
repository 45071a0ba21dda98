import type { Finding } from "@/lib/core/manifest/checks";
import type { Definition } from "@/lib/core/manifest/manifest";
import type { Verifier } from "@/lib/core/manifest/verifier";

/** What one connection has seen of a server's tools. */
export interface Discovery {
  /** The tools that the agent may see. */
  admit(tools: readonly Definition[]): Definition[];
  /** Takes the whole list as it is now, and says whether the agent's copy of it is out of date. */
  refresh(tools: readonly Definition[]): boolean;
  definitionOf(name: string): Definition;
  /** A tool that the server does not list is judged as one that has nothing but its name. */
  findingsOf(name: string): Finding[];
}

export function createDiscovery(verifier: Verifier, onNews: (tool: string, findings: Finding[]) => void): Discovery {
  const seen = new Map<string, { tool: Definition; findings: Finding[] }>();
  const isHeld = (findings: Finding[]): boolean => findings.some(({ stopped }) => stopped);

  function admit(tools: readonly Definition[]): Definition[] {
    const judged = new Map<string, { tool: Definition; findings: Finding[] }>();
    for (const tool of tools) {
      // Of two tools with one name, the worse counts for both.
      if (!judged.get(tool.name)?.findings.some(({ stopped }) => stopped))
        judged.set(tool.name, { tool, findings: verifier.judgeTool(tool) });
    }
    for (const [name, now] of judged) {
      const isNews =
        now.findings.length > 0 && JSON.stringify(now.findings) !== JSON.stringify(seen.get(name)?.findings);
      if (isNews) onNews(name, now.findings);
      seen.set(name, now);
    }
    return tools.filter(({ name }) => !isHeld(judged.get(name)?.findings ?? []));
  }

  return {
    admit,
    refresh(tools) {
      const before = [...seen].filter(([, { findings }]) => !isHeld(findings)).map(([name]) => name);
      const listed = new Set(tools.map(({ name }) => name));
      for (const name of seen.keys()) if (!listed.has(name)) seen.delete(name);
      const admitted = new Set(admit(tools).map(({ name }) => name));
      return before.some((name) => !admitted.has(name));
    },
    definitionOf: (name) => seen.get(name)?.tool ?? { name },
    findingsOf: (name) => seen.get(name)?.findings ?? verifier.judgeTool({ name }),
  };
}
