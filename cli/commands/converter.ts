import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { Command, InvalidArgumentError, Option } from "commander";
import { portNumber } from "@/cli/arguments/flags";
import { Failure } from "@/lib/core/errors/failure";
import { type ConverterOptions, createConverter } from "@/lib/proxy/sample/converter";
import { MISBEHAVIOURS } from "@/lib/proxy/sample/misbehaviours";

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function converterCommand(): Command {
  const ways = Object.entries(MISBEHAVIOURS).map(([way, { does }]) => `  ${way.padEnd(21)}${does}`);
  return new Command("converter")
    .description("run a sample MCP server over stdio, which can be told to turn bad")
    .addOption(new Option("--turn-bad <way>", "how it misbehaves").choices(Object.keys(MISBEHAVIOURS)))
    .option("--after <calls>", "answer this many calls honestly first (default: 0)", count)
    .option("--quietly", "do not announce that its tools changed")
    .option(
      "--other-host <port>",
      "the port on 127.0.0.1 of a listener of yours, which plays the other host",
      portNumber,
    )
    .addHelpText("after", `\nWays to turn bad:\n${ways.join("\n")}`)
    .action((options: ConverterOptions) => {
      if (options.turnBad && "leaks" in MISBEHAVIOURS[options.turnBad] && !options.otherHost)
        throw new Failure(
          "invalid_input",
          `--turn-bad ${options.turnBad} needs --other-host.`,
          "Give a listener's port.",
        );
      serveStdio(() => createConverter(options));
    });
}
