import { Command } from "commander";
import { withTenantFlags } from "@/cli/arguments/flags";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";
import { describeTarget } from "@/lib/server/settings/target";
import { type Joined, withApp } from "./join";

export interface TenantFlags extends Flags {
  retryLogin?: boolean;
}

/** A command that asks a tenant something, and ends. */
export function tenantCommand(name: string): Command {
  return withTenantFlags(new Command(name)).option(
    "--retry-login",
    "try a login that Priority has refused once more; three failures lock the user out",
  );
}

/** Running a command again must not spend another of the three logins, so only `--retry-login` does. */
export function withTenant<T>(flags: TenantFlags, work: (app: Joined) => Promise<T>): Promise<T> {
  const settings = resolveSettings(flags);
  console.error(`Asking ${describeTarget(settings.target)}.`);
  return withApp(settings, async (app) => {
    const { erp } = await app.api.status.get();
    if (flags.retryLogin && erp.loginRefused) await app.api["erp/retry"].post();
    try {
      return await work(app);
    } catch (error) {
      if (!isFailure(error, "auth_failed") || !(await app.api.status.get()).erp.loginRefused) throw error;
      throw new Failure(
        "auth_failed",
        "Priority refused the login.",
        "Correct PRIORITY_TOKEN, or PRIORITY_USER and PRIORITY_PASSWORD. To try the same login again add --retry-login; three failures lock the user out.",
      );
    }
  });
}
