import { isAbsolute } from "node:path";
import { buildIfStale, installIfStale } from "./prepare.js";
import { node } from "./run.js";

await installIfStale();
await buildIfStale();
const { build } = await import("rolldown");
const { cliOptions } = await import("./cli-build.js");
// Two folders down, as e2e/support/ is, so that its path to dist/ holds.
await build({
  ...cliOptions,
  external: (id) => !/^(\.|@\/)/.test(id) && !isAbsolute(id),
  input: ["./bench/main.ts", "./bench/stand-ins.ts", "./lib/core/analysis/engine-process.js"],
  output: { dir: ".bench/built", cleanDir: true },
});
await node(["--expose-gc", ".bench/built/main.js", ...process.argv.slice(2)]);
