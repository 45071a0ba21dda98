import { ROOT } from "./run.js";

/** @type {import("esbuild").BuildOptions} */
export const cliOptions = {
  absWorkingDir: ROOT,
  entryPoints: { main: "cli/main.ts", "simulator-worker": "lib/simulator/thread/simulator-worker.ts" },
  outdir: "dist",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  charset: "utf8",
  logLevel: "warning",
};
