import { Command } from "commander";
import { withAppFlags } from "@/cli/arguments/flags";
import { readEnv } from "@/lib/core/env/env";
import { ANONYMOUS_ROLE } from "@/lib/core/policy/roles";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";
import { linkToApp } from "../stdio/app-link";
import { relay } from "../stdio/relay";

export function mcpCommand(): Command {
  return withAppFlags(new Command("mcp"))
    .description("serve MCP over stdio, through the running app, which is started if need be")
    .option("--role <role>", "the role that the client gets", ANONYMOUS_ROLE)
    .option("--cwd <dir>", "the folder to run in, for its .env and for relative paths")
    .action(async ({ role, cwd, ...flags }: Flags & { role: string; cwd?: string }) => {
      if (cwd) process.chdir(cwd);
      // Joining takes no login to the ERP. An app that has to be started reads the real one, or says that it is missing.
      const settings = resolveSettings(flags, { ...readEnv(), PRIORITY_TOKEN: "unused" });
      await relay(await linkToApp(settings, role));
      process.exit();
    });
}
