import { existsSync } from "node:fs";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { Command } from "commander";
import { operatorApi } from "@/cli/app/join";
import { portNumber, withTenantFlags } from "@/cli/arguments/flags";
import { each, levelOption, parseServerAddress, type ServerFlags, withHeaderFlag } from "@/cli/arguments/server-flags";
import { Failure } from "@/lib/core/errors/failure";
import { CHECKS, type Levels } from "@/lib/core/manifest/checks";
import { publicKeyText, readKey } from "@/lib/core/manifest/keys";
import { publicKey } from "@/lib/core/manifest/manifest";
import { acceptManifest } from "@/lib/core/manifest/signature";
import type { Batch } from "@/lib/proxy/panel-entries";
import { openProxy, type VerifyingProxy } from "@/lib/proxy/proxy";
import { createReporter } from "@/lib/proxy/reporter";
import { serveHttp } from "@/lib/proxy/serve-http";
import { findInstance } from "@/lib/server/instance";
import {
  type Flags,
  listSecretPaths,
  ownKeyFile,
  resolveSettings,
  type Settings,
} from "@/lib/server/settings/settings";
import { wantedClient } from "@/lib/server/wanted-client";

type ProxyFlags = Flags & ServerFlags & Levels & { manifest: string; trust?: string[] };

const LAST_REPORTS_MS = 2000;

function ownKeys(settings: Settings): string[] {
  const file = ownKeyFile(settings);
  return existsSync(file) ? [publicKeyText(readKey(file))] : [];
}

/** Looks for the app each time, since it may start, stop or move while the proxy runs. */
async function toPanel(settings: Settings, batch: Batch): Promise<number[]> {
  const app = await findInstance(settings.stateDir);
  return app ? operatorApi(app, wantedClient(settings)).proxy.post(batch) : [];
}

async function serve({ join }: VerifyingProxy, port: number | undefined): Promise<void> {
  const interrupted = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  if (port !== undefined) {
    const { url, close } = await serveHttp(port, join);
    console.log(`Ready at ${url}`);
    await interrupted;
    return close();
  }
  const client = new StdioServerTransport();
  const { ended } = await join(client);
  let left = false;
  Promise.race([interrupted, new Promise((resolve) => process.stdin.once("end", resolve))]).then(() => {
    left = true;
    return client.close();
  });
  await ended;
  if (!left)
    throw new Failure("unavailable", "The server behind the proxy has ended.", "Its own output, above, may say why.");
}

async function run(words: string[], flags: ProxyFlags, command: Command): Promise<void> {
  const settings = resolveSettings(flags);
  const address = parseServerAddress(words, flags);
  const manifest = acceptManifest(flags.manifest, flags.trust ?? ownKeys(settings));
  const { report, flush } = createReporter(
    (reports) => toPanel(settings, { server: manifest.server, reports }),
    console.error,
  );
  const proxy = await openProxy({ address, manifest, levels: flags, secrets: listSecretPaths(settings), report });
  try {
    if (proxy.unconfined) {
      const message = `The server's hosts are NOT verified: ${proxy.unconfined}.`;
      if (flags.network === "enforce" && command.getOptionValueSource("network") === "cli")
        throw new Failure("unsupported", message, "Leave out --network enforce to go on with the other checks.");
      console.error(message);
    }
    await serve(proxy, flags.port);
  } finally {
    await proxy.close();
    await Promise.race([flush(), new Promise((resolve) => setTimeout(resolve, LAST_REPORTS_MS))]);
  }
  process.exit();
}

export function proxyCommand(): Command {
  const command = new Command("proxy")
    .description("stand in front of an MCP server, and hold it to a signed manifest")
    .argument("<server...>", "the server's URL, or -- and the command that starts it")
    .requiredOption("--manifest <file>", "the server's signed manifest")
    .option(
      "--trust <key>",
      "a public key that may have signed it; may be repeated (default: your own)",
      each(publicKey),
    )
    .option("--port <number>", "serve Streamable HTTP on 127.0.0.1, instead of stdio", portNumber);
  for (const check of CHECKS) command.addOption(levelOption(check));
  return withTenantFlags(withHeaderFlag(command))
    .addHelpText("after", "\nThe tenant's flags only say which running app shows the calls in its panel.")
    .action(run);
}
