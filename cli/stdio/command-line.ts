import { fileURLToPath } from "node:url";
import type { StdioCommand } from "@/lib/auth/connection";
import type { Settings } from "../settings";

// This file runs as part of dist/main.js.
export const MAIN = fileURLToPath(import.meta.url);

/** The words that would be parsed into these flags. */
export function argsOf(flags: object): string[] {
  return Object.entries(flags).flatMap(([name, value]) => {
    if (value === undefined || value === false || name === "open") return [];
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

/**
 * Desktop clients run it from a folder of their own and with little on their PATH, so every path is whole. It names its
 * ERP, so that a later edit of `.env` cannot turn a demo's agent on a client's company. It holds no credential.
 */
export function stdioCommand({ flags, target }: Settings): StdioCommand {
  const erp = target.kind === "simulator" ? { simulator: true } : { url: flags.live ? undefined : target.tenant.root };
  const args = argsOf({
    ...flags,
    ...erp,
    host: undefined,
    publicUrl: undefined,
    cwd: process.cwd(),
  });
  return { command: process.execPath, args: [MAIN, "mcp", ...args] };
}
