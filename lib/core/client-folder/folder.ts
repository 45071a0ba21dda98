import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "@/lib/core/errors/failure";
import { lockFile } from "@/lib/core/store/file-lock";
import { localize } from "@/lib/core/text/localize";

/** The id of the client that the app's flags name when that is not one of the Clients page: the demo, or `--profile`. */
export const STARTING_CLIENT = "_start";

export const PROFILE_FILE = "profile.yaml";
/** A real tenant's address and token, as `.env` spells them. No backup, copy or page holds it. */
export const LOGIN_FILE = "login.env";

const ID = /^[\p{L}\p{N}][\p{L}\p{N}-]{0,59}$/u;

export const clientsDir = (dataDir: string): string => join(dataDir, "clients");

export const archiveDir = (dataDir: string): string => join(clientsDir(dataDir), ".archive");

export const listClientIds = (dataDir: string): string[] => listIdsIn(clientsDir(dataDir));

export function listIdsIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => ID.test(name) && existsSync(join(parent, name, PROFILE_FILE)));
}

/** Only a listed id becomes a path. */
export function findClientFolder(dataDir: string, id: string): string {
  const ids = listClientIds(dataDir);
  if (ids.includes(id)) return join(clientsDir(dataDir), id);
  const hint = ids.length > 0 ? `There are: ${ids.join(", ")}.` : "Make one on the Clients page.";
  throw new Failure("not_found", localize("clientErrors.noSuchClient", { id }), hint);
}

/** The id of the client whose profile this is, however its path is spelt. */
export function findClientId(dataDir: string, profileFile: string): string | undefined {
  if (!existsSync(profileFile)) return undefined;
  const folder = dirname(realpathSync.native(profileFile));
  return listClientIds(dataDir).find(
    (id) => realpathSync.native(join(clientsDir(dataDir), id, PROFILE_FILE)) === join(folder, PROFILE_FILE),
  );
}

/** Held by the one process that owns a state folder. */
export const lockState = (stateDir: string): (() => void) | undefined => lockFile(join(stateDir, "lock"));

/** Keeps apps out of a state folder until the function that it gives is called. */
export function holdState(stateDir: string): () => void {
  const release = lockState(stateDir);
  if (release) return release;
  throw new Failure("conflict", localize("clientErrors.inUse"), "Stop that app, and try again.");
}
