import { build } from "esbuild";
import { cliOptions } from "./cli-build.js";
import { node } from "./run.js";

await build(cliOptions);
// Work on the command line and the server alone needs no new screens.
if (!process.argv.includes("--cli")) await node(["node_modules/next/dist/bin/next", "build"]);
