import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the viewer builds for a browser with esbuild alone, without Next or a way to the server", async () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" });
  const { metafile, outputFiles } = await build({
    entryPoints: files.filter((name) => /(?<!\.test)\.tsx?$/.test(name)).map((name) => join(import.meta.dirname, name)),
    bundle: true,
    splitting: true,
    format: "esm",
    jsx: "automatic",
    minify: true,
    metafile: true,
    write: false,
    outdir: "unused",
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain("components/viewer/recording/recording-view.tsx");
  const forbidden =
    /node_modules\/(next|@orpc|@tanstack\/(react-query|query-core))\/|^lib\/server\/|^components\/(?!ui\/|viewer\/)/;
  expect(inputs.filter((path) => forbidden.test(path))).toEqual([]);
  const code = outputFiles.map(({ text }) => text).join("\n");
  expect(code.match(/(?<![\w.])(fetch\(|new (EventSource|WebSocket|XMLHttpRequest))/g)).toBeNull();
});
