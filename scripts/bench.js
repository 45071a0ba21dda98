import { buildIfStale, installIfStale } from "./prepare.js";
import { node } from "./run.js";

await installIfStale();
await buildIfStale();
const { build } = await import("esbuild");
const { cliOptions } = await import("./cli-build.js");
// Two folders down, as e2e/support/ is, so that its path to dist/ holds.
await build({
  ...cliOptions,
  packages: "external",
  entryPoints: ["bench/main.ts", "bench/stand-ins.ts", "lib/core/analysis/engine-process.js"],
  entryNames: "[name]",
  outdir: ".bench/built",
});
await node(["--expose-gc", ".bench/built/main.js", ...process.argv.slice(2)]);
