import { type Command, InvalidArgumentError, Option } from "commander";

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

export function businessOption(): Option {
  return new Option(
    "--business <name-or-file>",
    "the simulator's business: tools (the default), food, plastics, wholesale-us, or a YAML file",
  );
}

/** The flags that say which ERP, and where its state is. */
export function withTenantFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--live", "use the vendor's usdemo sandbox, with its published login").conflicts(["url", "metadata"]),
    )
    .addOption(new Option("--url <root>", "use this tenant's service root (or set PRIORITY_URL)").conflicts("metadata"))
    .addOption(
      new Option("--simulator", "use the built-in simulator, even if PRIORITY_URL is set").conflicts(["live", "url"]),
    )
    .option("--allow-http", "allow plain http to a tenant that is not on this machine")
    .addOption(businessOption().conflicts(["live", "url"]))
    .option("--metadata <file>", "have the simulator serve this schema, filled with generated rows")
    .option("--profile <file>", "a client's profile: tenant, branding, menu, roles and rules")
    .addOption(new Option("--client <id>", "a client of the Clients page, by its folder's name").conflicts("profile"))
    .option("--data-dir <dir>", "where state lives (default: the user's data folder)");
}

/** The flags of every command that may start the app. */
export function withAppFlags(command: Command): Command {
  return withTenantFlags(command)
    .option("--port <number>", "the port to serve on (default: 3000)", portNumber)
    .option("--host <host>", "the address to serve on; any but loopback needs SHOWROOM_PASSWORD (default: 127.0.0.1)")
    .option("--public-url <url>", "the address that a tunnel or proxy gives it; needs SHOWROOM_PASSWORD")
    .option("--allow-writes", "without it, nothing is written to any ERP but the built-in simulator")
    .option("--mcp-only", "for real work: MCP, approvals and the journal alone; needs a profile with tenant and forms")
    .option("--no-open", "leave the browser closed");
}
