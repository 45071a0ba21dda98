import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { findCycles, folderImports } from "./folder-cycles.js";

function cyclesAmong(files: Record<string, string>) {
  const root = scratchDir();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return findCycles(folderImports(root, ["lib"]));
}

const ONE_WAY = { "lib/a/one.ts": 'import { b } from "@/lib/b";', "lib/b/index.ts": 'export * from "../c/three";' };

test("imports that point one way pass, whatever a test imports", () => {
  expect(cyclesAmong({ ...ONE_WAY, "lib/c/three.test.ts": 'import "@/lib/a/one";' })).toEqual([]);
});

test.each(['import type { A } from "@/lib/a/other";', 'await import("@/lib/a/other");'])(
  "%s closes a circle, though no file is in one",
  (line) => {
    expect(cyclesAmong({ ...ONE_WAY, "lib/c/four.ts": line }).map((cycle) => cycle.toSorted())).toEqual([
      ["lib/a/one.ts imports @/lib/b", "lib/b/index.ts imports ../c/three", "lib/c/four.ts imports @/lib/a/other"],
    ]);
  },
);
