import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseDocument } from "yaml";
import { DATABASE_FILE, listContents, listStateDirs } from "@/lib/core/client-folder/contents";
import {
  archiveDir,
  clientsDir,
  findClientFolder,
  holdState,
  listIdsIn,
  PROFILE_FILE,
} from "@/lib/core/client-folder/folder";
import { Failure } from "@/lib/core/errors/failure";
import { rewriteYaml } from "@/lib/core/input/yaml-edit";
import { readProfile } from "@/lib/core/policy/profile";
import { localize } from "@/lib/core/text/localize";
import { addClientFolder } from "./add-folder";
import { parseFreeName } from "./create";

/** The same look, business, roles and scenarios under another name, without the log, the tokens or the login. */
export function copyClient(dataDir: string, id: string, typedName: string): string {
  const source = findClientFolder(dataDir, id);
  readProfile(join(source, PROFILE_FILE));
  const name = parseFreeName(dataDir, typedName);
  const isState = (path: string): boolean => existsSync(join(source, path.split("/")[0] ?? "", DATABASE_FILE));
  return addClientFolder(dataDir, name, (folder) => {
    for (const path of listContents(source).filter((one) => !isState(one))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      copyFileSync(join(source, path), join(folder, path));
    }
    const file = join(folder, PROFILE_FILE);
    const document = parseDocument(readFileSync(file, "utf8"));
    const profile = document.toJS();
    // It would tell the first client's managers of the second's requests.
    delete profile.approval?.notify_url;
    writeFileSync(file, rewriteYaml(document, { ...profile, company: { ...profile.company, name } }));
  });
}

export function archiveClient(dataDir: string, id: string): void {
  const folder = findClientFolder(dataDir, id);
  for (const stateDir of listStateDirs(folder)) holdState(stateDir)();
  mkdirSync(archiveDir(dataDir), { recursive: true });
  renameSync(folder, join(archiveDir(dataDir), id));
}

export function unarchiveClient(dataDir: string, id: string): void {
  if (!listIdsIn(archiveDir(dataDir)).includes(id))
    throw new Failure("not_found", localize("clientErrors.noSuchClient", { id }), "");
  renameSync(join(archiveDir(dataDir), id), join(clientsDir(dataDir), id));
}
