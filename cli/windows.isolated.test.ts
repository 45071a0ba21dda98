import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Command } from "commander";
import envPaths from "env-paths";
import { afterEach, expect, test, vi } from "vitest";
import { removeSync } from "@/lib/core/env/remove";
import { resolveDataDir } from "@/lib/server/settings/data-dir";
import { installedChromium } from "@/scripts/chromium.js";
import { scratchDir } from "@/testing/scratch";
import { withAppFlags } from "./arguments/flags";
import { refuseFlagsKeptByNpm } from "./arguments/kept-by-npm";
import { outFile } from "./arguments/out-file";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function makeFile(...parts) {
  const file = join(...parts);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "old");
  return file;
}

test("on Windows Ctrl+C is not passed on, since there a signal kills", async () => {
  const child = `console.log("up"); process.stdin.on("end", () => console.log("stopped in order")).resume()`;
  const script = `Object.defineProperty(process, "platform", { value: "win32" });
    const { node } = await import("./scripts/run.js");
    const ended = node(["-e", ${JSON.stringify(child)}]);
    process.on("SIGINT", () => console.error("heard"));
    await ended;`;
  const parent = spawn(process.execPath, ["--input-type=module", "-e", script]);
  let output = "";
  await once(
    parent.stdout.on("data", (text) => (output += text)),
    "data",
  );
  parent.kill("SIGINT");
  await once(parent.stderr, "data");
  parent.stdin.end();
  expect([(await once(parent, "close"))[0], output]).toEqual([0, "up\nstopped in order\n"]);
});

test("flags that npm kept for itself stop the start", async () => {
  const folder = scratchDir();
  const start = `node -p "JSON.stringify(process.env)"`;
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "priority-showroom", scripts: { start } }));
  const { stdout } = await promisify(execFile)("npm", ["start", "--silent", "--live", "--no-open", "--data-dir=x"], {
    cwd: folder,
  });
  const commands = [withAppFlags(new Command("start"))];
  expect(() => refuseFlagsKeptByNpm(commands, JSON.parse(stdout))).toThrow("npm kept --live, --data-dir, --no-open");
  const plain = { npm_lifecycle_event: "start", npm_package_name: "priority-showroom", npm_config_cache: "x" };
  expect(() => refuseFlagsKeptByNpm(commands, plain)).not.toThrow();
});

test.skipIf(process.platform !== "linux")("Edge is found where there is no Chrome", () => {
  const folder = scratchDir();
  for (const name of ["PATH", "CHROMIUM_PATH"]) vi.stubEnv(name, "");
  vi.stubEnv("PROGRAMFILES(X86)", folder);
  const edge = makeFile(folder, "Microsoft/Edge/Application/msedge.exe");
  expect(installedChromium()).toBe(edge);
});

test.skipIf(process.platform !== "linux")("on Windows the data is outside AppData, unless it is there already", () => {
  const home = scratchDir();
  vi.stubEnv("HOME", home);
  vi.stubEnv("LOCALAPPDATA", join(home, "AppData"));
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const [own, released] = [join(home, ".priority-showroom"), envPaths("priority-showroom", { suffix: "" }).data];
  expect(resolveDataDir()).toBe(own);
  makeFile(released, "signing-key.pem");
  expect([resolveDataDir(), released]).toEqual([released, expect.stringContaining("AppData")]);
  mkdirSync(own);
  expect(resolveDataDir()).toBe(own);
});

test("a film that cannot replace an open one is kept beside it", () => {
  const folder = scratchDir();
  const film = makeFile(folder, "סרט.mp4");
  makeFile(folder, "סרט (2).mp4");
  renameSync.mockImplementationOnce(() => {
    throw Object.assign(new Error("EPERM"), { code: "EPERM" });
  });
  expect(() => outFile(film)("new")).toThrow(expect.objectContaining({ hint: expect.stringContaining("סרט (3).mp4") }));
  expect(
    readdirSync(folder)
      .sort()
      .map((name) => readFileSync(join(folder, name), "utf8")),
  ).toEqual(["old", "new", "old"]);
});

test("a folder is removed whole, and what a link in it leads to stays", () => {
  const folder = scratchDir();
  const kept = makeFile(folder, "kept/file");
  makeFile(folder, "תיקייה/פנימית/קובץ");
  symlinkSync(dirname(kept), join(folder, "תיקייה/link"), "junction");
  for (const _ of ["once", "again"]) removeSync(join(folder, "תיקייה"));
  expect([readdirSync(folder), existsSync(kept)]).toEqual([["kept"], true]);
});

test.skipIf(!existsSync(".git"))("a checkout has LF line ends, whatever Git is set to", () => {
  const args = ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:package.json"];
  expect(execFileSync("git", args, { encoding: "utf8" })).not.toContain("\r");
});
