import { existsSync } from "node:fs";
import { Command } from "commander";
import { progressLine } from "@/cli/app/progress";
import { backupOwner, withStateOwner } from "@/cli/app/state-owner";
import { withTenantFlags } from "@/cli/arguments/flags";
import { outFile } from "@/cli/arguments/out-file";
import { packBackup } from "@/lib/core/client-folder/backup";
import { snapshotClosed } from "@/lib/core/client-folder/snapshot";
import { Failure } from "@/lib/core/errors/failure";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";

export function backupCommand(): Command {
  return withTenantFlags(new Command("backup"))
    .description("save a client's log, journal, people and tokens as one file, also while the app runs")
    .requiredOption("--out <file>", "the .zip file to write; it holds no login to Priority")
    .option("--json", "print the result as JSON")
    .action(async ({ out, json, ...flags }: Flags & { out: string; json?: boolean }) => {
      const settings = resolveSettings(flags);
      const { clientDir, stateDir } = settings;
      if (!existsSync(clientDir))
        throw new Failure("not_found", `There is no state in ${clientDir}.`, "Give the flags that the app runs with.");
      const save = outFile(out, 0o600);
      const progress = progressLine();
      progress.show("Packing…");
      const of = backupOwner(settings);
      const bytes = await withStateOwner(settings, (app) =>
        packBackup(clientDir, of, (dir, id) =>
          app && dir === stateDir ? app["backup/snapshot"].post({ id }) : snapshotClosed(dir, id),
        ),
      ).finally(progress.clear);
      save(bytes);
      console.log(json ? JSON.stringify({ file: out, of, bytes: bytes.length }) : `Saved ${clientDir} to ${out}.`);
    });
}
