import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import type { ActivityLog } from "@/lib/core/activity/log";
import { Failure } from "@/lib/core/errors/failure";
import { DEFAULT_LEVELS } from "@/lib/core/manifest/checks";
import { acceptManifest } from "@/lib/core/manifest/signature";
import { localize } from "@/lib/core/text/localize";
import { version } from "@/package.json";
import { reportTo } from "../panel-entries";
import { openProxy } from "../proxy";
import type { ConverterPlan, ProxiedConverter, Sample } from "./converter-plan";

// Its private half was not kept. After a change to the sample, sign its manifest with a new key and name that here.
const SAMPLE_KEY = "ed25519:4gqWBZWazu-xidFQf5cWI6GZnOAk6KB2HwGTRREzfdg";

function parseAnswer({ isError, content, structuredContent }: Awaited<ReturnType<Client["callTool"]>>): object {
  if (!isError) return structuredContent ?? {};
  const text = content[0]?.type === "text" ? content[0].text : "";
  // The proxy's refusals are JSON, and the converter's own errors are a sentence.
  return text.startsWith("{") ? JSON.parse(text) : { error: { kind: "invalid_input", message: text } };
}

export async function launchConverter(
  activity: ActivityLog,
  sample: Sample,
  plan: ConverterPlan,
): Promise<ProxiedConverter> {
  const manifest = acceptManifest(sample.manifestFile, [SAMPLE_KEY]);
  let leaked = 0;
  const otherHost = createServer((_, response) => response.end(String(++leaked)));
  await once(otherHost.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = otherHost.address() as AddressInfo;
  const flags = ["--turn-bad", `${plan.turn_bad}`, "--after", `${plan.after}`, "--other-host", `${port}`, "--quietly"];
  const proxy = await openProxy({
    address: { command: [...sample.command, ...(plan.turn_bad ? flags : [])] },
    manifest,
    levels: DEFAULT_LEVELS,
    secrets: sample.secrets,
    report: reportTo(activity, manifest.server),
  });
  const client = new Client({ name: "Scenario player", version });
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    otherHost.close().closeAllConnections();
    closing ??= client.close().finally(proxy.close);
    return closing;
  }

  try {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await proxy.join(far);
    await client.connect(near);
  } catch (error) {
    await close();
    const message = localize("errors.converterDidNotStart", { cause: (error as Error).message });
    throw new Failure("unavailable", message, "The server's terminal may say why.");
  }
  return {
    confined: proxy.unconfined === undefined,
    async convert(input, signal) {
      const answer = parseAnswer(await client.callTool({ name: "convert", arguments: input }, { signal }));
      return { ...answer, leaked };
    },
    close,
  };
}
