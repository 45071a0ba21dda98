import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { agentOn, httpTransport } from "./support/agent";
import { cleanEnv } from "./support/command";
import { expect, test } from "./support/test";

const ROOT = join(import.meta.dirname, "..");
const NODE = process.env.SHOWROOM_WINDOWS_NODE;
const MAIN = "node_modules\\priority-showroom\\dist\\main.js";

const run = promisify(execFile);
const onWindows = (path: string) => `Z:${path.replaceAll("/", "\\")}`;

/** Installs the packed app with Windows' native packages, in a folder with Hebrew and spaces. */
async function install(scratch: string) {
  const folder = join(scratch, "הדגמה ללקוח חדש");
  await mkdir(folder);
  await writeFile(join(folder, "package.json"), "{}");
  const env = Object.fromEntries(
    Object.entries(cleanEnv()).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
  );
  const wineEnv = {
    ...env,
    LC_ALL: "C.UTF-8",
    WINEPREFIX: join(scratch, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    NODE_OPTIONS: `--require ${onWindows(join(import.meta.dirname, "support/wine-sockets.cjs"))}`,
    SHOWROOM_TOKEN_AUTOMATION: "automation-token-of-the-test",
  };
  const configured = once(spawn("wine", ["winecfg", "-v", "win10"], { env: wineEnv, stdio: "ignore" }), "exit");
  await run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch], { cwd: ROOT, env });
  const packed = (await readdir(scratch)).find((name) => name.endsWith(".tgz"));
  const flags = ["--os=win32", "--cpu=x64", "--ignore-scripts", "--no-audit", "--prefer-offline"];
  await run("npm", ["install", ...flags, join(scratch, packed)], { cwd: folder, env });
  await configured;

  let count = 0;
  return {
    /** Under Wine, Node can write to a file and not to a pipe. */
    launch(args: string[], cwd = folder) {
      const file = join(scratch, `output-${++count}.txt`);
      const output = openSync(file, "w");
      const child = spawn("wine", [NODE, `${onWindows(folder)}\\${MAIN}`, ...args], {
        cwd,
        env: wineEnv,
        stdio: [openSync(file, "r"), output, output],
      });
      closeSync(output);
      return { child, ended: once(child, "exit"), output: () => readFileSync(file, "utf8") };
    },
    endAll: () => spawnSync("wineserver", ["--kill"], { env: wineEnv }),
  };
}

test("under Wine, the packed app starts, answers, plays, reports, and comes back whole after a kill", async ({
  page,
}) => {
  test.skip(
    !NODE || spawnSync("wine", ["--version"]).status !== 0,
    "It needs Wine, and the Windows build of Node in SHOWROOM_WINDOWS_NODE. .ci/run installs both where it can.",
  );
  const scratch = await mkdtemp(join(tmpdir(), "showroom-wine-"));
  const { launch, endAll } = await install(scratch);
  const data = ["--data-dir", "הנתונים שלי"];

  async function start() {
    const app = launch(["--port", "0", "--no-open", ...data]);
    await expect.poll(app.output, { timeout: 120_000 }).toMatch(/Ready at \S+\s/);
    const link = /Ready at (\S+)/.exec(app.output())[1];
    return { ...app, link, agent: await agentOn(httpTransport(new URL(link).origin, "automation-token-of-the-test")) };
  }

  try {
    const fromOtherDrive = launch(["--port", "0", "--no-open", ...data], join(scratch, "wine", "drive_c"));
    expect((await fromOtherDrive.ended)[0]).toBe(1);
    expect(fromOtherDrive.output()).toContain("cannot be started from another drive");

    const first = await start();
    await page.goto(first.link);
    await expect(page.locator("[data-address]").first()).toBeVisible();
    expect(await first.agent.call("count_records", { form: "SUPPLIERS" })).toMatchObject({ exact: true });
    const played = launch(["play", "morning"]);
    expect((await played.ended)[0], played.output()).toBe(0);
    const aging = await first.agent.call("run_report", { name: "aging" });
    expect([aging.exact, aging.rows.length > 0]).toEqual([true, true]);
    const order = { form: "ORDERS", values: { CUSTNAME: "10023", DETAILS: "לפני הנפילה" }, dry_run: false };
    const { write_id, record } = await first.agent.call("create_record", order);

    first.child.kill("SIGKILL");
    await first.ended;
    await expect(fetch(first.link)).rejects.toThrow();
    const { agent } = await start();
    expect(await agent.call("get_write", { write_id })).toMatchObject({ status: "written" });
    const key = { ORDNAME: record.ORDNAME };
    expect(JSON.stringify(await agent.call("get_record", { form: "ORDERS", key }))).toContain("לפני הנפילה");
  } finally {
    endAll();
    await rm(scratch, { recursive: true, maxRetries: 3 });
  }
});
