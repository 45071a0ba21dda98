import { forgetBuild, installIfStale } from "./prepare.js";
import { node } from "./run.js";

await installIfStale();
const { build } = await import("esbuild");
const { watch } = await import("rolldown");
const { cliOptions } = await import("./cli-build.js");
const { pageOptions } = await import("./page-build.js");

forgetBuild();
await build(pageOptions);
const bundler = watch(cliOptions);
await new Promise((built) =>
  bundler.on("event", (event) => {
    if (event.code === "ERROR") console.error(event.error.message);
    if (event.code === "BUNDLE_END") built(event.result.close());
  }),
);

// Next reloads the screens by itself. Node restarts the server whenever the bundler has rewritten it.
await node(["--watch-path=dist", "--watch-preserve-output", "dist/main.js", "--no-open", ...process.argv.slice(2)], {
  env: { ...process.env, SHOWROOM_DEV: "1" },
});
await bundler.close();
