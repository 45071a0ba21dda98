import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { bin } from "./run.js";

const PAGE = readFileSync("docs/extending.md", "utf8");
const SOURCE = ["app", "cli", "components", "lib", "mcp", "messages", "scripts", "package.json", "tsconfig.json"];

/** Each file that the page says to write, with the block of code after its name. */
const NEW_FILES = [...PAGE.matchAll(/Write [^`]*`([\w/.-]+\.tsx?)`.*?^```tsx?\n(.*?)^```/gms)];

/** The lines that it says to add: in which file, after what. */
const NEW_LINES = [
  ["mcp/tools/index.ts", /^/, 'import { anyRecords } from "./any-records";'],
  ["mcp/tools/index.ts", "Tool[] = [", "anyRecords,"],
  ["lib/core/policy/rules/index.ts", /^/, 'import { notBlank } from "./not-blank";'],
  ["lib/core/policy/rules/index.ts", "KINDS = {", "not_blank: notBlank,"],
  ["lib/server/features.ts", "FEATURES = [", /^ +\{ load: .*/m.exec(PAGE)[0]],
  ...["en", "he"].flatMap((language) => [
    [`messages/${language}/shell.json`, '"pages": {', '"trafficCount": "Traffic",'],
    [`messages/${language}/shell.json`, "{", '"trafficCountIntro": "Requests so far",'],
  ]),
];

test("the examples on extending pass the type checker, with no other file changed", () => {
  const root = scratchDir();
  for (const name of SOURCE) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  expect(NEW_FILES).toHaveLength(4);
  for (const [, name, code] of NEW_FILES) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), code);
  }
  for (const [name, after, line] of NEW_LINES) {
    const text = readFileSync(join(root, name), "utf8");
    expect(text, name).toMatch(after);
    writeFileSync(join(root, name), text.replace(after, `$&${line}`));
  }

  const { status, stdout } = spawnSync(process.execPath, [bin("typescript", "tsc")], { cwd: root, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
