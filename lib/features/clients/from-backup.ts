import { type Backup, unpackBackup } from "@/lib/core/client-folder/backup";
import { PROFILE_FILE } from "@/lib/core/client-folder/folder";
import { prepareUnpacked } from "@/lib/core/client-folder/restore";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { addClientFolder } from "./add-folder";

/** Its agents' tokens are revoked, since the client that it was taken from may still honour them. */
export function addFromBackup(dataDir: string, file: string, backup: Backup): string {
  if (!("client" in backup.of) || !backup.files[PROFILE_FILE])
    throw new Failure("invalid_input", localize("clientErrors.stateOnly", { file }), "");
  return addClientFolder(dataDir, backup.of.client, (folder) => {
    unpackBackup(backup, folder);
    prepareUnpacked(folder, { keepTokens: false });
  });
}
