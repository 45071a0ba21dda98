import { readEnvFile } from "@/lib/core/env/env";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import type { Tenant } from "@/lib/core/odata/tenant";
import { localize } from "@/lib/core/text/localize";
import { resolveSettings, type Settings } from "./settings";

const LOGIN = ["PRIORITY_USER", "PRIORITY_PASSWORD", "PRIORITY_TOKEN"];

const refuse = (why: "otherTenant" | "overridden", name = ""): Failure =>
  new Failure("invalid_input", localize(`settings.login.${why}`, { name }), "");

/** Most mistakes in the settings are worded for a terminal alone, and here they reach a screen. */
function rereadTarget({ flags }: Settings): Settings["target"] {
  try {
    return resolveSettings(flags).target;
  } catch (error) {
    if (!isFailure(error) || error.localizedMessage) throw error;
    throw new Failure(error.kind, error.message, error.hint, localize("settings.login.unusable"));
  }
}

/** The running app's tenant, as the settings have it now. Three wrong logins lock a user out, so in doubt it fails. */
export function rereadTenant(settings: Settings): Tenant {
  const saved = settings.client === undefined && !settings.flags.live ? readEnvFile() : {};
  const overridden = LOGIN.find((name) => saved[name] && process.env[name] && saved[name] !== process.env[name]);
  if (overridden) throw refuse("overridden", overridden);
  const [before, now] = [settings.target, rereadTarget(settings)];
  if (before.kind === "simulator" || now.kind === "simulator" || now.tenant.root !== before.tenant.root)
    throw refuse("otherTenant");
  return now.tenant;
}
