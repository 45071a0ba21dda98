import type { Definition, Manifest, ToolEffect } from "@/lib/core/manifest/manifest";
import { name } from "@/package.json";
import { buildInstructions } from "./instructions";
import type { Tool } from "./pipeline/tool";
import { TOOLS } from "./tools";

const DECLARED = {
  reads: { reads: ["Priority's forms and rows"], writes: [], side_effects: [] },
  writes: {
    reads: ["Priority's forms and rows"],
    writes: ["Priority's rows"],
    side_effects: ["Spends paid write transactions"],
  },
  notes: { reads: [], writes: ["The app's own database"], side_effects: ["Shows a message to the operator"] },
} satisfies Record<ToolEffect, object>;

/** Every tool that writes to Priority must be told whether this is a dry run. */
export function getReach({ annotations, inputSchema }: Tool["listing"]): ToolEffect {
  if (annotations?.readOnlyHint) return "reads";
  return inputSchema.properties?.dry_run ? "writes" : "notes";
}

/** The manifest of our own server, as it follows from the tools' definitions. */
export function ownManifest(erpHost: string, ownInstructions?: string): Manifest {
  return {
    version: 1,
    server: name,
    instructions: buildInstructions(ownInstructions),
    tools: TOOLS.map(({ listing }) => {
      const reach = getReach(listing);
      return { hosts: reach === "notes" ? [] : [erpHost], ...DECLARED[reach], definition: listing as Definition };
    }),
  };
}
