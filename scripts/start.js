import { join } from "node:path";
import { buildIfStale, installIfStale } from "./prepare.js";
import { node, ROOT } from "./run.js";

await installIfStale();
await buildIfStale();
await node([join(ROOT, "dist/main.js"), ...process.argv.slice(2)], { cwd: process.cwd() });
