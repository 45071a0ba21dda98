import { createHook } from "node:async_hooks";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { openClient } from "@/lib/server/client";
import { resolveSettings } from "@/lib/server/settings/settings";

// A program that opens two clients together, uses and closes them, twice over. It prints what it saw, and what is left.
const dataDir = process.argv[2];
const instance = { origin: "http://127.0.0.1", secret: "operator" };
const switcher = { openId: () => "_start" };
const profiles = [undefined, "demos/profiles/carmel-foods.yaml"];

const alive = new Map();
createHook({
  init(id, type) {
    if (!["Timeout", "WORKER"].includes(type)) return;
    const { stack } = new Error(type);
    // Node's own fetch keeps a clock and idle connections for the whole process.
    if (!stack.includes("undici")) alive.set(id, stack);
  },
  destroy: (id) => alive.delete(id),
}).enable();

function openFiles() {
  const links = existsSync("/proc/self/fd") ? readdirSync("/proc/self/fd").map((fd) => join("/proc/self/fd", fd)) : [];
  return links.flatMap((link) => (existsSync(link) ? readlinkSync(link) : [])).filter((file) => file.includes(dataDir));
}

async function use(profile, round) {
  const settings = resolveSettings({ profile, dataDir }, { PRIORITY_CALLS_PER_MINUTE: "100", SHOWROOM_LOG_DAYS: "30" });
  const stateDir = join(dataDir, profile ? "carmel" : "demo");
  const client = await openClient({ ...settings, stateDir }, instance, switcher);
  async function ask(address, body) {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    return (await client.serveApi(new Request(`${instance.origin}/api/${address}`, init))).json();
  }
  const input = { dry_run: false, form: "CUSTOMERS", values: { CUSTDES: `${basename(stateDir)} ${round}` } };
  const answer = await ask("workbench/tools", { role: "sales", tool: "create_record", input });
  // The engine's process would keep this program from ending.
  const sum = await ask("workbench/tools", { role: "sales", tool: "analyze", input: { sql: "SELECT 1 + 1" } });
  if (sum.result?.rows?.[0][0] !== 2) throw new Error(JSON.stringify(sum));
  await ask("workbench/probe", { again: true });
  const stream = await client.serveApi(new Request(`${instance.origin}/api/events`));
  const { writes } = await ask("journal");
  const held = openFiles().length > 0;
  await client.close();
  await stream.text();
  return { status: answer.result?.status ?? answer, journal: writes.map(({ values }) => values.CUSTDES), held };
}

const rounds = [];
for (const round of [1, 2]) rounds.push(await Promise.all(profiles.map((profile) => use(profile, round))));
for (let turn = 0; turn < 5; turn++) await setImmediate();
console.log(JSON.stringify({ rounds, timersAndWorkers: [...alive.values()], files: openFiles() }));
