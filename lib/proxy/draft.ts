import { Client, type Transport } from "@modelcontextprotocol/client";
import * as z from "zod";
import type { Manifest } from "@/lib/core/manifest/manifest";
import { plantedIn, plantedSigns } from "@/lib/core/text/planted";
import { name, version } from "@/package.json";
import { allTools } from "./tool-list";

// A server may list some tools only to a client that can do these.
const CAPABILITIES = {
  roots: {},
  sampling: {},
  elicitation: { form: {}, url: {} },
  tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};

/** What a running server offers, for a person to review. It calls no tool. */
export async function draftManifest(server: Transport, hosts: string[]): Promise<Manifest> {
  const client = new Client({ name, version }, { capabilities: CAPABILITIES });
  client.setRequestHandler("roots/list", () => ({ roots: [] }));
  try {
    await client.connect(server);
    // The SDK's own listTools would drop any part of a definition that it does not know.
    const tools = client.getServerCapabilities()?.tools
      ? await allTools((cursor) => client.request({ method: "tools/list", params: { cursor } }, z.looseObject({})))
      : [];
    return {
      version: 1,
      server: client.getServerVersion()?.name || "server",
      instructions: client.getInstructions(),
      tools: tools.map((definition) => ({ hosts, reads: [], writes: [], side_effects: [], definition })),
    };
  } finally {
    await client.close();
  }
}

/** What a reviewer should look at before signing. */
export function reviewNotes({ instructions = "", tools }: Manifest): string[] {
  const unchecked = tools.filter(({ definition }) => !definition.outputSchema).map(({ definition }) => definition.name);
  const planted = [
    { where: "the server's instructions", signs: plantedSigns(instructions) },
    ...tools.flatMap(({ definition }) =>
      plantedIn(definition).map(({ path, signs }) => ({
        where: `${path} of ${JSON.stringify(definition.name)}`,
        signs,
      })),
    ),
  ].filter(({ signs }) => signs.length > 0);
  return [
    ...planted.map(({ where, signs }) => `Possibly planted text in ${where} (${signs.join(", ")}).`),
    ...(unchecked.length > 0
      ? [`These declare no output schema, so their results cannot be validated: ${JSON.stringify(unchecked)}.`]
      : []),
  ];
}
