import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { backupOwner, withStateOwner } from "@/cli/app/state-owner";
import { withTenantFlags } from "@/cli/arguments/flags";
import { readInFile } from "@/cli/arguments/in-file";
import { type Backup, type BackupOwner, readBackup, unpackBackup } from "@/lib/core/client-folder/backup";
import { listClientIds } from "@/lib/core/client-folder/folder";
import { prepareUnpacked, replacedDir, stagingDir, swapInStaged } from "@/lib/core/client-folder/restore";
import { removeSync } from "@/lib/core/env/remove";
import { Failure } from "@/lib/core/errors/failure";
import { addFromBackup } from "@/lib/features/clients/from-backup";
import { resolveDataDir } from "@/lib/server/settings/data-dir";
import { type Flags, resolveSettings, type Settings } from "@/lib/server/settings/settings";

const describeOwner = (owner: BackupOwner): string => ("client" in owner ? `the client ${owner.client}` : owner.erp);

/** Gives the folder that keeps what was replaced. */
async function replaceState(settings: Settings, backup: Backup): Promise<string> {
  const { clientDir } = settings;
  const id = randomUUID();
  const staged = stagingDir(clientDir, id);
  await withStateOwner(settings, async (app) => {
    try {
      mkdirSync(staged, { mode: 0o700 });
      unpackBackup(backup, staged);
      prepareUnpacked(staged, { keepTokens: true });
      await (app ? app["backup/restore"].post({ id }) : swapInStaged(clientDir, id));
    } finally {
      removeSync(staged);
    }
  });
  return replacedDir(clientDir, id);
}

async function restore(file: string, flags: Flags): Promise<{ result: object; text: string }> {
  const backup = readBackup(file, readInFile(file));
  const { of, takenAt } = backup;
  const dataDir = resolveDataDir(flags.dataDir);
  if ("client" in of && !flags.profile && !listClientIds(dataDir).includes(flags.client ?? of.client)) {
    const client = addFromBackup(dataDir, file, backup);
    const text = `Added the client ${client}, as it was at ${takenAt}. Its agents need new tokens.`;
    return { result: { of, takenAt, client }, text };
  }
  const settings = resolveSettings(flags);
  const owner = backupOwner(settings);
  if (!isDeepStrictEqual(owner, of)) {
    throw new Failure(
      "invalid_input",
      `${file} is a backup of ${describeOwner(of)}, and the flags name ${describeOwner(owner)}.`,
      "client" in of ? `Add --client ${of.client}.` : "Give the flags that it was taken with.",
    );
  }
  const replaced = await replaceState(settings, backup);
  const text = `Restored ${describeOwner(of)} as it was at ${takenAt}. What it replaced is in ${replaced}.`;
  return { result: { of, takenAt, replaced }, text };
}

export function restoreCommand(): Command {
  return withTenantFlags(new Command("restore"))
    .description("put a backup in the place of a client's state, also while the app runs; Priority is not changed")
    .argument("<file>", "a file that backup wrote, or that the Clients page downloaded")
    .option("--json", "print the result as JSON")
    .action(async (file: string, { json, ...flags }: Flags & { json?: boolean }) => {
      const { result, text } = await restore(file, flags);
      console.log(json ? JSON.stringify(result) : text);
    });
}
