#!/usr/bin/env node
import Module from "node:module";
import { Command } from "commander";
import { isFailure } from "@/lib/core/errors/failure";
import { description, name, version } from "@/package.json";
import { refuseFlagsKeptByNpm } from "./arguments/kept-by-npm";

const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import("./commands/start")).startCommand(),
  mcp: async () => (await import("./commands/mcp")).mcpCommand(),
  simulator: async () => (await import("./commands/simulator")).simulatorCommand(),
  business: async () => (await import("./commands/business")).businessCommand(),
  play: async () => (await import("./commands/play")).playCommand(),
  record: async () => (await import("./commands/record")).recordCommand(),
  export: async () => (await import("./commands/export")).exportCommand(),
  proposal: async () => (await import("./commands/proposal")).proposalCommand(),
  lab: async () => (await import("./commands/lab")).labCommand(),
  reset: async () => (await import("./commands/reset")).resetCommand(),
  backup: async () => (await import("./commands/backup")).backupCommand(),
  restore: async () => (await import("./commands/restore")).restoreCommand(),
  proxy: async () => (await import("./commands/proxy")).proxyCommand(),
  manifest: async () => (await import("./commands/manifest")).manifestCommand(),
  converter: async () => (await import("./commands/converter")).converterCommand(),
  doctor: async () => (await import("./commands/doctor")).doctorCommand(),
  probe: async () => (await import("./commands/probe")).probeCommand(),
  metadata: async () => (await import("./commands/metadata")).metadataCommand(),
};

/** Only the command that runs is loaded. Help, and a word that names no command, need them all. */
function neededCommands([first, ...rest]: string[]): string[] {
  if (first && Object.hasOwn(COMMANDS, first)) return [first];
  const onlyFlags =
    (first ?? "--").startsWith("--") && ![first, ...rest].some((word) => word === "--help" || word === "-h");
  return onlyFlags ? ["start"] : Object.keys(COMMANDS);
}

// From Node 22 on, later starts reuse the code that this one compiles.
(Module as { enableCompileCache?(): unknown }).enableCompileCache?.();

// Once the reader of this stream has gone, Next would report each failed write on it, for ever.
process.stderr.on("error", () => undefined);

const program = new Command(name).description(description).version(version);
for (const [command, load] of Object.entries(COMMANDS)) {
  if (neededCommands(process.argv.slice(2)).includes(command))
    program.addCommand(await load(), { isDefault: command === "start" });
}

try {
  refuseFlagsKeptByNpm(program.commands, process.env);
  await program.parseAsync();
} catch (error) {
  console.error(isFailure(error) ? `${error.message} ${error.hint}`.trim() : (error as Error).message);
  process.exit(1);
}
