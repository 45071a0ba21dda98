import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { archiveDir, clientsDir, PROFILE_FILE } from "@/lib/core/client-folder/folder";
import { removeSync } from "@/lib/core/env/remove";
import { readProfile } from "@/lib/core/policy/profile";
import { TOOL_NAMES } from "@/mcp/tools";
import { makeClientId } from "./client-name";

/** Adds the client that `fill` writes, whole and with a valid profile or not at all. Gives its id. */
export function addClientFolder(dataDir: string, name: string, fill: (folder: string) => void): string {
  const parent = clientsDir(dataDir);
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(join(parent, ".new-"));
  try {
    fill(draft);
    readProfile(join(draft, PROFILE_FILE), TOOL_NAMES);
    const taken = [parent, archiveDir(dataDir)].filter(existsSync).flatMap((folder) => readdirSync(folder));
    const id = makeClientId(name, taken);
    renameSync(draft, join(parent, id));
    return id;
  } finally {
    removeSync(draft);
  }
}
