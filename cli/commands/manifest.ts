import { existsSync } from "node:fs";
import { Command } from "commander";
import { Document } from "yaml";
import { withTenantFlags } from "@/cli/arguments/flags";
import { outFile } from "@/cli/arguments/out-file";
import { each, levelOption, parseServerAddress, type ServerFlags, withHeaderFlag } from "@/cli/arguments/server-flags";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import type { Levels } from "@/lib/core/manifest/checks";
import { makeKey, readKey } from "@/lib/core/manifest/keys";
import { host, type Manifest, manifestSchema } from "@/lib/core/manifest/manifest";
import { signManifest } from "@/lib/core/manifest/signature";
import { draftManifest, reviewNotes } from "@/lib/proxy/draft";
import { openUpstream } from "@/lib/proxy/upstream";
import { type Flags, listSecretPaths, ownKeyFile, resolveSettings } from "@/lib/server/settings/settings";
import { ownManifest } from "@/mcp/own-manifest";

type DraftFlags = Flags & ServerFlags & Pick<Levels, "network"> & { out: string; allowHost?: string[]; json?: boolean };

const HEADING = ` Read each definition. Fill in hosts, reads, writes and side_effects: a server does not tell them.
 Then sign it: priority-showroom manifest sign FILE`;

async function fromServer(words: string[], flags: DraftFlags): Promise<Manifest> {
  const { allowHost: hosts = [], network: level } = flags;
  const upstream = await openUpstream(parseServerAddress(words, flags), {
    level,
    hosts,
    writableFolders: [],
    secrets: listSecretPaths(resolveSettings(flags)),
    onFinding: ({ detail }) => console.error(`The server tried to reach ${detail}. If it should, add --allow-host.`),
  });
  if (upstream.unconfined) console.error(`The server is not confined: ${upstream.unconfined}.`);
  try {
    return await draftManifest(await upstream.connect(), hosts);
  } catch (error) {
    if (isFailure(error)) throw error;
    throw new Failure(
      "unavailable",
      `The server did not list its tools (${(error as Error).message}).`,
      "Check its command or URL.",
    );
  } finally {
    await upstream.close();
  }
}

function ours(flags: Flags): Manifest {
  const { target, profile } = resolveSettings(flags);
  return ownManifest(
    target.kind === "simulator" ? "127.0.0.1" : new URL(target.tenant.root).host,
    profile.instructions,
  );
}

async function draft(words: string[], flags: DraftFlags): Promise<void> {
  const { out, json } = flags;
  if (existsSync(out))
    throw new Failure("conflict", `${out} exists already.`, "Draft to another file, and compare the two.");
  const write = outFile(out);
  const manifest = words.length > 0 ? await fromServer(words, flags) : ours(flags);
  const document = new Document(manifest, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  write(document.toString({ lineWidth: 0 }));
  const tools = manifest.tools.map(({ definition }) => definition.name);
  const notes = reviewNotes(manifest);
  if (json) console.log(JSON.stringify({ file: out, tools, notes }, null, 2));
  else console.log([...notes, `Drafted ${out}. Tools: ${tools.length}. Review it, then sign it.`].join("\n"));
}

function sign(file: string, flags: Flags & { key?: string; json?: boolean }): void {
  const notes = reviewNotes(readYamlFile(file, manifestSchema));
  const keyFile = flags.key ?? ownKeyFile(resolveSettings({ dataDir: flags.dataDir, simulator: true }));
  if (!existsSync(keyFile)) {
    makeKey(keyFile);
    notes.push(`Made a new key in ${keyFile}. Keep it private.`);
  }
  const key = signManifest(file, readKey(keyFile)).signature?.key;
  if (flags.json) console.log(JSON.stringify({ file, key, notes }, null, 2));
  else console.log([...notes, `Signed ${file}. The public key to trust: ${key}`].join("\n"));
}

export function manifestCommand(): Command {
  const drafting = new Command("draft")
    .description("write down what a server offers, for a person to review")
    .argument("[server...]", "its URL, or -- and the command that starts it (default: this app's own tools)")
    .requiredOption("--out <file>", "the manifest to write")
    .option("--allow-host <host>", "a host that its tools may contact; may be repeated", each(host))
    .addOption(levelOption("network"))
    .option("--json", "report as JSON");
  const signing = new Command("sign")
    .description("sign a manifest that was reviewed (Ed25519)")
    .argument("<file>", "the manifest")
    .option("--key <file>", "the private key, which is made if it is not there (default: in the data folder)")
    .option("--data-dir <dir>", "where state lives (default: the user's data folder)")
    .option("--json", "report as JSON");
  return new Command("manifest")
    .description("draft or sign the manifest of an MCP server")
    .addCommand(withTenantFlags(withHeaderFlag(drafting)).action(draft))
    .addCommand(signing.action(sign));
}
