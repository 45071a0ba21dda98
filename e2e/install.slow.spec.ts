import { spawn } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { agentOn, httpTransport } from "./support/agent";
import { cleanEnv, outcomeOf, whenReady } from "./support/command";
import { expect, test } from "./support/test";

const ROOT = join(import.meta.dirname, "..");

test.skip(!process.env.CI, "It installs from the registry and builds the last commit again. Set CI=true to run it.");
test.setTimeout(1_500_000);

function launch(program: string, args: string[], cwd: string) {
  const env = Object.fromEntries(
    Object.entries(cleanEnv()).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
  );
  return spawn(program, args, { cwd, env, detached: true });
}

async function run(program: string, args: string[], cwd: string) {
  const { code, stdout, stderr } = await outcomeOf(launch(program, args, cwd));
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function changeTimes(folder: string) {
  const names = await readdir(folder, { recursive: true });
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, (await stat(join(folder, name))).mtimeMs])),
  );
}

const SOURCES = {
  "a packed file": async (scratch: string) => {
    await run("npm", ["pack", "--pack-destination", scratch], ROOT);
    return join(scratch, (await readdir(scratch)).find((name) => name.endsWith(".tgz")) ?? "");
  },
  "a git URL": async () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it serves the demo, answers a call and plays a scenario`, async ({ page }) => {
    const scratch = await mkdtemp(join(tmpdir(), "showroom-install-"));
    const folder = join(scratch, "הדגמה ללקוח");
    await mkdir(folder);
    await writeFile(join(folder, "package.json"), "{}");
    await run("npm", ["install", "--no-audit", "--prefer-offline", await source(scratch)], folder);
    const before = await changeTimes(join(folder, "node_modules/priority-showroom"));

    const npx = launch(
      "npx",
      ["--no", "--", "priority-showroom", "--port", "0", "--no-open", "--data-dir", "הנתונים שלי"],
      folder,
    );
    const { link, stop } = await whenReady(npx);
    try {
      await page.goto(link);
      await expect(page.locator("[data-address]").first()).toBeVisible();
      const agent = await agentOn(httpTransport(new URL(link).origin));
      expect(await agent.call("count_records", { form: "SUPPLIERS" })).toMatchObject({ exact: true });
      await run("npx", ["--no", "--", "priority-showroom", "play", "morning"], folder);
    } finally {
      // Ctrl+C reaches the whole process group.
      process.kill(-Number(npx.pid), "SIGINT");
      await stop("SIGINT");
    }
    await expect(fetch(link)).rejects.toThrow();
    expect(await changeTimes(join(folder, "node_modules/priority-showroom"))).toEqual(before);
    await rm(scratch, { recursive: true });
  });
}
