import type { StdioCommand } from "@/lib/core/auth/connection";
import { commandArguments, MAIN } from "@/lib/core/env/installation";
import type { Settings } from "./settings";

/**
 * Desktop clients run it from a folder of their own and with little on their PATH, so every path is whole. It names its
 * ERP, so that a later edit of `.env` cannot turn a demo's agent on a client's company. It holds no credential.
 */
export function stdioCommand({ flags, target }: Settings): StdioCommand {
  const erp = target.kind === "simulator" ? { simulator: true } : { url: flags.live ? undefined : target.tenant.root };
  const args = commandArguments({
    ...flags,
    ...erp,
    host: undefined,
    publicUrl: undefined,
    cwd: process.cwd(),
  });
  return { command: process.execPath, args: [MAIN, "mcp", ...args] };
}
