import { chmod, rm } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { cliOptions } from "./cli-build.js";
import { pageOptions } from "./page-build.js";
import { node, ROOT } from "./run.js";

// Chunks are named by their content, so those of an earlier build would stay.
await rm(join(ROOT, "dist"), { recursive: true, force: true });
await Promise.all([rolldown.build(cliOptions), esbuild.build(pageOptions)]);
await chmod(join(ROOT, "dist", "main.js"), 0o755);
// Work on the command line and the server alone needs no new screens.
if (!process.argv.includes("--cli")) await node(["node_modules/next/dist/bin/next", "build"]);
