import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeSync } from "@/lib/core/env/remove";

export interface Confinement {
  hosts: string[];
  writableFolders: string[];
  /** Files and folders that it may not even read. */
  secrets: string[];
  /** Hears of each attempt on another host that the sandbox sees, and says whether to let it through. */
  onOtherHost(host: string): boolean;
}

export type Sandbox =
  { confine(command: string[]): Promise<string[]>; close(): Promise<void> } | { unavailable: string };

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The operating system's confinement, or why there is none. A process can have only one at a time. */
export async function openSandbox({ hosts, writableFolders, secrets, onOtherHost }: Confinement): Promise<Sandbox> {
  if (process.platform === "win32") return { unavailable: "there is no sandbox on Windows" };
  const { SandboxManager: sandbox } = await import("@anthropic-ai/sandbox-runtime");
  const scratch = mkdtempSync(join(tmpdir(), "showroom-server-"));
  async function close(): Promise<void> {
    await sandbox.reset();
    removeSync(scratch);
  }
  async function confine(command: string[]): Promise<string[]> {
    const line = ["env", `TMPDIR=${scratch}`, ...command].map(quoted).join(" ");
    return (await sandbox.wrapWithSandboxArgv(line)).argv;
  }

  try {
    await sandbox.initialize(
      {
        network: { allowedDomains: hosts, deniedDomains: [] },
        filesystem: { denyRead: secrets, allowWrite: [scratch, ...writableFolders], denyWrite: [] },
      },
      async ({ host, port }) => onOtherHost(`${host}:${port}`),
    );
    // Its programs can be installed where the kernel does not let them work, as in many containers.
    const [shell = "", ...args] = await confine(["true"]);
    const trial = spawnSync(shell, args, { encoding: "utf8", windowsHide: true });
    if (trial.status !== 0) throw trial.error ?? new Error(trial.stderr.trim());
    return { confine, close };
  } catch (error) {
    await close();
    return { unavailable: `the sandbox does not work here: ${(error as Error).message}` };
  }
}
