import { fileURLToPath } from "node:url";
import type { Sample } from "@/mcp/proxy/sample/on-stage";
import { secretsOf } from "./server-flags";
import type { Settings } from "./settings";

// This file runs from dist/.
const shipped = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The currency converter of this installation. */
export function shippedSample(settings: Settings): Sample {
  return {
    command: [process.execPath, shipped("main.js"), "converter"],
    manifestFile: shipped("../demos/converter.manifest.yaml"),
    secrets: secretsOf(settings),
  };
}
