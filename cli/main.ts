#!/usr/bin/env node
import { Command } from "commander";
import { isFailure } from "@/lib/failure";
import { description, name, version } from "@/package.json";
import { converterCommand } from "./commands/converter";
import { doctorCommand } from "./commands/doctor";
import { labCommand } from "./commands/lab";
import { manifestCommand } from "./commands/manifest";
import { mcpCommand } from "./commands/mcp";
import { metadataCommand } from "./commands/metadata";
import { playCommand } from "./commands/play";
import { probeCommand } from "./commands/probe";
import { proxyCommand } from "./commands/proxy";
import { recordCommand } from "./commands/record";
import { resetCommand } from "./commands/reset";
import { simulatorCommand } from "./commands/simulator";
import { startCommand } from "./commands/start";

const program = new Command(name)
  .description(description)
  .version(version)
  .addCommand(startCommand(), { isDefault: true })
  .addCommand(mcpCommand())
  .addCommand(simulatorCommand())
  .addCommand(playCommand())
  .addCommand(recordCommand())
  .addCommand(labCommand())
  .addCommand(resetCommand())
  .addCommand(proxyCommand())
  .addCommand(manifestCommand())
  .addCommand(converterCommand())
  .addCommand(doctorCommand())
  .addCommand(probeCommand())
  .addCommand(metadataCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(isFailure(error) ? `${error.message} ${error.hint}` : (error as Error).message);
  process.exit(1);
}
