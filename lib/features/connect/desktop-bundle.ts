import { strToU8, zipSync } from "fflate";
import type { StdioCommand } from "@/lib/core/auth/connection";
import { name, version } from "@/package.json";

const ENTRY = "launch.cjs";

/**
 * Claude Desktop runs this with a Node of its own, whose standard streams a child cannot inherit, so they are piped.
 * The command is in the script and not the manifest, where `${...}` in a folder's name would be replaced.
 */
function launcher({ command, args }: StdioCommand): string {
  return `const server = require("node:child_process").spawn(${JSON.stringify(command)}, ${JSON.stringify(args)}, { windowsHide: true });
process.stdin.pipe(server.stdin);
server.stdout.pipe(process.stdout);
server.stderr.pipe(process.stderr);
server.stdin.on("error", () => {});
server.on("error", () => console.error("Node or Priority Showroom has moved. Download the extension again from the Connect page."));
server.on("close", (code) => process.exit(code === 0 ? 0 : 1));
`;
}

/** A Claude Desktop extension (.mcpb) that runs this installation's `mcp` command in one role. */
export function desktopBundle(stdio: StdioCommand, company: string, role: string): Uint8Array<ArrayBuffer> {
  const manifest = {
    manifest_version: "0.3",
    name: `${name}-${role}`,
    display_name: `Priority Showroom (${role})`,
    version,
    description: `Works with ${company} in Priority, in the ${role} role. Unofficial.`,
    author: { name: "Priority Showroom" },
    server: {
      type: "node",
      entry_point: ENTRY,
      mcp_config: { command: "node", args: [`\${__dirname}/${ENTRY}`] },
    },
    tools_generated: true,
    prompts_generated: true,
  };
  return zipSync({
    "manifest.json": strToU8(JSON.stringify(manifest, null, 2)),
    [ENTRY]: strToU8(launcher({ ...stdio, args: [...stdio.args, "--role", role] })),
  });
}
