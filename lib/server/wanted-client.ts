import { digest } from "@/lib/core/auth/secrets";
import { namesClient, type Settings } from "./settings/settings";

/** A command says which client it is for, since the app that it joins may have another open by now. */
export const WANTED_HEADER = "x-showroom-wants";

const ANY_SIMULATED = "simulated";

/** A command that follows takes whichever simulated client is open. None follows to or from a real tenant. */
export function wantedClient(settings: Settings, follows = !namesClient(settings.flags)): Record<string, string> {
  const takesAny = follows && settings.target.kind === "simulator";
  return { [WANTED_HEADER]: takesAny ? ANY_SIMULATED : digest(settings.stateDir) };
}

export function isWanted(wanted: string, { target, stateDir }: Settings): boolean {
  return wanted === ANY_SIMULATED ? target.kind === "simulator" : wanted === digest(stateDir);
}
