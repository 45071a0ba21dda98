import { Command } from "commander";
import open from "open";
import { startApp } from "../app";
import { type Flags, settingsOf, withAppFlags } from "../settings";

export function startCommand(): Command {
  return withAppFlags(new Command("start"))
    .description("serve the screens and the MCP route")
    .action(async (flags: Flags & { open: boolean }) => {
      const app = await startApp(settingsOf(flags));
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => app.stop().finally(() => process.exit()));
      const { link } = app.runtime.access;
      console.log(`Ready at ${link}`);
      if (flags.open && process.stdout.isTTY) await open(link).catch(() => console.log("Open that link in a browser."));
    });
}
