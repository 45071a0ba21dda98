import { Command, Option } from "commander";
import { withAppFlags } from "@/cli/arguments/flags";
import type { StartFlags } from "@/cli/start/serve";
import { withPreparedThread } from "@/lib/simulator/thread/simulator-thread";

export function startCommand(): Command {
  return withAppFlags(new Command("start"))
    .description("serve the screens and the MCP route")
    .addOption(new Option("--stop-when-idle").hideHelp())
    .action((flags: StartFlags) => withPreparedThread(async () => (await import("@/cli/start/serve")).serve(flags)));
}
