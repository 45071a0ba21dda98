import { Command, Option } from "commander";
import open from "open";
import { printFirstSteps } from "@/cli/app/first-steps";
import { withAppFlags } from "@/cli/arguments/flags";
import { startApp } from "@/lib/server/app";
import { type Flags, resolveSettings } from "@/lib/server/settings/settings";
import { describeTarget } from "@/lib/server/settings/target";
import { whenIdle } from "../stdio/start-on-demand";

export function startCommand(): Command {
  return withAppFlags(new Command("start"))
    .description("serve the screens and the MCP route")
    .addOption(new Option("--stop-when-idle").hideHelp())
    .action(async ({ stopWhenIdle, ...flags }: Flags & { open: boolean; stopWhenIdle?: boolean }) => {
      const settings = resolveSettings(flags);
      const app = await startApp(settings, !stopWhenIdle);
      new Promise((end) => {
        // Under `npm start` one Ctrl+C arrives several times, and the later ones must not cut the stop short.
        for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, end);
        // Windows sends this when the console's window is closed, and then waits a few seconds.
        if (process.platform === "win32") process.on("SIGHUP", end);
        if (stopWhenIdle) whenIdle(app.server, settings.idleMs).then(end);
      }).then(() => app.stop().finally(() => process.exit()));
      const { link, sharedOrigin } = app.client.access;
      console.log(`Ready at ${link}`);
      if (!stopWhenIdle) console.error(`The data comes from ${describeTarget(app.settings().target)}.`);
      if (!stopWhenIdle) printFirstSteps(app.client.services);
      if (sharedOrigin) console.log(`Others sign in with the password at ${sharedOrigin}`);
      if (flags.open && process.stdout.isTTY) await open(link).catch(() => console.log("Open that link in a browser."));
    });
}
