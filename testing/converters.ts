import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";
import type { ActivityLog } from "@/lib/core/activity/log";
import type { Converters } from "@/lib/proxy/sample/converter-plan";
import { openConverters } from "@/lib/proxy/sample/converters";
import { scratchDir } from "./scratch";

const MAIN = 'require("./cli/commands/converter").converterCommand().parse()';

/** These tests run before the build, so the converter's program is bundled when one of them starts it. */
export function testConverters(activity: ActivityLog): Converters {
  const outfile = join(scratchDir(), "converter.cjs");
  const sample = { command: [process.execPath, outfile], manifestFile: "demos/converter.manifest.yaml", secrets: [] };
  const { start, close } = openConverters(activity, sample);
  onTestFinished(close);
  return {
    start(plan) {
      const stdin = { contents: MAIN, resolveDir: process.cwd() };
      const define = { "import.meta.url": JSON.stringify(import.meta.url) };
      if (!existsSync(outfile))
        buildSync({ stdin, outfile, define, bundle: true, platform: "node", logLevel: "error" });
      return start(plan);
    },
    close,
  };
}
