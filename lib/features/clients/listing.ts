import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  archiveDir,
  clientsDir,
  LOGIN_FILE,
  listIdsIn,
  PROFILE_FILE,
  STARTING_CLIENT,
} from "@/lib/core/client-folder/folder";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { type Problem, toProblem } from "@/lib/core/errors/failure";
import type { Branding } from "@/lib/core/policy/branding";
import { readProfile } from "@/lib/core/policy/profile";

export interface ClientCard extends Partial<Branding> {
  id: string;
  /** The app's flags name it, and it has no folder of its own to copy or move. */
  isStarting?: boolean;
  /** A real tenant's address or company. Without it, the simulator. */
  tenant?: string;
  /** A real tenant without its login, as after a move. */
  needsToken?: boolean;
  /** A shipped business's name, or the path of its own. */
  business?: string;
  /** What is wrong with its profile. */
  problem?: Problem;
}

export interface ClientList {
  open: string;
  clients: ClientCard[];
  archived: ClientCard[];
}

function readCard(id: string, profileFile: string): ClientCard {
  try {
    const { branding, tenant, business } = readProfile(profileFile);
    return { id, ...branding, tenant, business };
  } catch (error) {
    return { id, problem: toProblem(error) };
  }
}

export function listCardsIn(parent: string): ClientCard[] {
  return listIdsIn(parent)
    .sort(new Intl.Collator().compare)
    .map((id) => readCard(id, join(parent, id, PROFILE_FILE)))
    .map((card) => ({ ...card, needsToken: !!card.tenant && !existsSync(join(parent, card.id, LOGIN_FILE)) }));
}

function startingCard({ profileFile, company }: NonNullable<ClientSwitcher["starting"]>): ClientCard {
  const card = profileFile ? readCard(STARTING_CLIENT, profileFile) : { id: STARTING_CLIENT };
  return { ...card, isStarting: true, tenant: company };
}

export function listClients(dataDir: string, { openId, starting }: ClientSwitcher): ClientList {
  return {
    open: openId(),
    clients: [...(starting ? [startingCard(starting)] : []), ...listCardsIn(clientsDir(dataDir))],
    archived: listCardsIn(archiveDir(dataDir)),
  };
}
