import { Command, InvalidArgumentError } from "commander";
import { businessOption } from "@/cli/arguments/flags";
import { findBusiness } from "@/lib/simulator/business/find";
import { LARGE_TENANT } from "@/lib/simulator/business/resize";
import { LOGIN } from "@/lib/simulator/server/gate";
import { listSwitches, parseSwitches } from "@/lib/simulator/server/switches";
import { startSimulatorThread } from "@/lib/simulator/thread/simulator-thread";

interface Flags {
  port?: number;
  business?: string;
  metadata?: string;
  size?: number;
  quirk?: string[];
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is a number up to 65535.");
  return Number(text);
}

function parseSize(text: string): number {
  const orders = text === "large" ? LARGE_TENANT.orders : Number(text.replace(/[,_](?=\d{3})/g, ""));
  if (Number.isInteger(orders) && orders >= 100 && orders <= LARGE_TENANT.orders) return orders;
  throw new InvalidArgumentError(`A size is large, or a number of orders from 100 to ${LARGE_TENANT.orders}.`);
}

function switchesHelp(): string {
  const lines = listSwitches().map(({ name, values, description }) => `  ${name} (${values})\n      ${description}`);
  return `\nSwitches for --quirk, each with its default first:\n${lines.join("\n")}`;
}

export function simulatorCommand(): Command {
  return new Command("simulator")
    .description(`run the Priority simulator alone; the login is ${LOGIN.user} / ${LOGIN.password}`)
    .option("--port <number>", "the port on 127.0.0.1 (default: any free one)", parsePort)
    .addOption(businessOption())
    .option("--metadata <file>", "serve the business under this schema, and fill its other forms with generated rows")
    .option("--size <orders>", "about this many orders, with parts and customers to match; large is 300000", parseSize)
    .option("--quirk <name=value>", "set a switch; may be repeated", (next, all: string[] = []) => [...all, next])
    .addHelpText("after", switchesHelp)
    .action(async ({ port, business, metadata, size, quirk = [] }: Flags) => {
      if (size) console.error(`Making three years of books with about ${size.toLocaleString("en")} orders...`);
      const { root } = await startSimulatorThread({
        port,
        businessFile: findBusiness(business).file,
        metadataFile: metadata,
        orders: size,
        quirks: parseSwitches(quirk),
      });
      console.log(`Ready at ${root}`);
    });
}
