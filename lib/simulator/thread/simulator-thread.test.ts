import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { SMALL } from "@/testing/demo-company";
import { rawOData } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";
import type { SimulatorSettings } from "./simulator-thread";

const folder = mkdtempSync(join(tmpdir(), "simulator-thread-"));
const metadataFile = join(folder, "schema.xml");

// A worker cannot load TypeScript, so the test runs the bundled pair.
beforeAll(async () => {
  const entryPoints = ["thread", "worker"].map((name) => join(import.meta.dirname, `simulator-${name}.ts`));
  // The YAML reader is CommonJS, and asks for Node's own modules.
  const banner = { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' };
  await build({ entryPoints, banner, outdir: folder, bundle: true, platform: "node", format: "esm" });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  writeFileSync(metadataFile, tinyCompany().metadata("he").body);
});

afterAll(() => rmSync(folder, { recursive: true }));

async function start(settings: Partial<SimulatorSettings>) {
  const bundled: typeof import("./simulator-thread") = await import(
    pathToFileURL(join(folder, "simulator-thread.js")).href
  );
  const thread = await bundled.startSimulatorThread({
    businessFile: "demos/businesses/tools.yaml",
    size: SMALL,
    ...settings,
  });
  onTestFinished(thread.stop);
  return { thread, ...rawOData(thread.root) };
}

test("a change outlives the worker, until a reset", async () => {
  const settings = { metadataFile, stateFile: join(folder, "state", "simulator.jsonl") };
  const first = await start(settings);
  await first.send("POST", "PARTS", { PARTNAME: "kept" });
  await first.thread.stop();
  await expect(first.thread.reset()).rejects.toThrow("has stopped");

  const second = await start(settings);
  expect((await second.get("PARTS('kept')")).status).toBe(200);
  await second.thread.reset();
  expect((await second.get("PARTS('kept')")).status).toBe(404);
});

test("setting one switch leaves the others", async () => {
  const { thread, column } = await start({ metadataFile, quirks: { rowCap: 2 } });
  await thread.setQuirks({ skipStopsAtCap: false });
  expect(await column("PARTNAME", "PARTS?$skip=2")).toHaveLength(2);
  await expect(thread.setQuirks({ rowCap: 0 })).rejects.toMatchObject({ kind: "invalid_input" });
});

test.each(["missing.xml", "package.json"])("the schema file %s is refused by name", async (name) => {
  await expect(start({ metadataFile: join(folder, name) })).rejects.toMatchObject({
    kind: "invalid_input",
    message: expect.stringContaining(name),
  });
});

test("a schema file of over 128 MB is refused for its size", async () => {
  const huge = join(folder, "huge.xml");
  writeFileSync(huge, "");
  truncateSync(huge, 128 * 2 ** 20 + 1);
  await expect(start({ metadataFile: huge })).rejects.toThrow("larger than 128 MB");
});

test("a schema file in a Windows encoding is refused, and not shown with broken labels", async () => {
  const saved = join(folder, "windows.xml");
  writeFileSync(saved, `${tinyCompany().metadata("he").body}<!-- \xf9\xed -->`, "latin1");
  await expect(start({ metadataFile: saved })).rejects.toThrow("is not UTF-8");
});
