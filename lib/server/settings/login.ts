import { readEnvFile } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import type { Tenant } from "@/lib/core/odata/tenant";
import { localize } from "@/lib/core/text/localize";
import { resolveSettings, type Settings } from "./settings";

const LOGIN = ["PRIORITY_USER", "PRIORITY_PASSWORD", "PRIORITY_TOKEN"];

const refuse = (why: "otherTenant" | "overridden", name = ""): Failure =>
  new Failure("invalid_input", localize(`settings.login.${why}`, { name }), "");

/** The running app's tenant, as the settings have it now. Three wrong logins lock a user out, so in doubt it fails. */
export function rereadTenant(settings: Settings): Tenant {
  const saved = settings.client === undefined && !settings.flags.live ? readEnvFile() : {};
  const overridden = LOGIN.find((name) => saved[name] && process.env[name] && saved[name] !== process.env[name]);
  if (overridden) throw refuse("overridden", overridden);
  const [before, now] = [settings.target, resolveSettings(settings.flags).target];
  if (before.kind === "simulator" || now.kind === "simulator" || now.tenant.root !== before.tenant.root)
    throw refuse("otherTenant");
  return now.tenant;
}
