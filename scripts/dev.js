import { forgetBuild, installIfStale } from "./prepare.js";
import { node } from "./run.js";

await installIfStale();
const { build, context } = await import("esbuild");
const { cliOptions } = await import("./cli-build.js");
const { pageOptions } = await import("./page-build.js");

forgetBuild();
await build(pageOptions);
const bundler = await context(cliOptions);
await bundler.rebuild();
await bundler.watch();

// Next reloads the screens by itself. Node restarts the server whenever esbuild has rewritten it.
await node(["--watch-path=dist", "--watch-preserve-output", "dist/main.js", "--no-open", ...process.argv.slice(2)], {
  env: { ...process.env, SHOWROOM_DEV: "1" },
});
await bundler.dispose();
