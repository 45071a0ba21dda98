import { Command } from "commander";
import { withApp } from "@/cli/app/join";
import { withTenantFlags } from "@/cli/arguments/flags";
import { notResettable } from "@/lib/core/reset";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";

export function resetCommand(): Command {
  return withTenantFlags(new Command("reset"))
    .description("restore the demo company; the activity log and the journal stay")
    .option("--json", "print the result as JSON")
    .action(async (flags: Flags & { json?: boolean }) => {
      const settings = resolveSettings(flags);
      if (settings.target.kind !== "simulator") throw notResettable();
      const source = await withApp(settings, ({ api }) => api.reset.post());
      console.log(flags.json ? JSON.stringify(source) : `${source.company} is restored.`);
    });
}
