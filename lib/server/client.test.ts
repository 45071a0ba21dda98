import { execFile } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { cliOptions } from "@/scripts/cli-build.js";
import { scratchDir } from "@/testing/scratch";

test("two clients open, close and reopen in one process, keep apart, and leave nothing open", async () => {
  // A worker cannot load TypeScript, and the bundle must lie inside the package to find it.
  const outdir = `.bench/reopen-${process.pid}`;
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  const input = { ...cliOptions.input, main: "testing/reopen-clients.ts" };
  await build({ ...cliOptions, input, output: { dir: outdir } });
  const dataDir = scratchDir();
  for (const name of ["demo", "carmel"]) mkdirSync(join(dataDir, name));

  const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(outdir, "main.js"), dataDir]);
  const seen = (...journal) => ({ status: "pending_approval", journal, held: process.platform === "linux" });
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({
    rounds: [
      [seen("demo 1"), seen("carmel 1")],
      [seen("demo 2", "demo 1"), seen("carmel 2", "carmel 1")],
    ],
    timersAndWorkers: [],
    files: [],
  });
});
