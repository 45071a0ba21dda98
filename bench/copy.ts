import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { operatorApi } from "@/cli/app/join";
import { agentOn, httpTransport } from "@/e2e/support/agent";
import type { App } from "@/e2e/support/app";
import type { CopyStatus } from "@/lib/core/copy/status";
import { LARGE_TENANT } from "@/lib/simulator/business/resize";
import { type BenchContext, rawRead, rawSend } from "./context";
import { type Measurement, sideBySide, timedAtRest } from "./measurement";
import { openBareReport } from "./reports";
import { watchMemory } from "./watch-memory";

const ORDERS = Number(process.env.BENCH_ORDERS ?? LARGE_TENANT.orders);
const ROW_CAP = 2000;
const CHANGED = 50;
const MARGIN = { name: "margin", params: { from: "2000-01-01" } };

/** An app with a filled copy of these forms of the large tenant. */
async function fillCopy(bench: BenchContext, forms: string[]) {
  const root = await bench.standIn("tenant", ORDERS);
  const folder = mkdtempSync(join(tmpdir(), "showroom-bench-"));
  const profile = join(folder, "copy.yaml");
  writeFileSync(profile, JSON.stringify({ version: 1, copy: { forms, every: "1d" } }));
  const app: App = await bench.appOn(root, undefined, ["--profile", profile]);
  rmSync(folder, { recursive: true });
  const peaks = watchMemory(app.pid());
  const api = operatorApi({ origin: app.origin, secret: new URL(app.link()).searchParams.get("key") ?? "" });

  async function whenIdle(): Promise<CopyStatus> {
    for (;;) {
      await sleep(1000);
      const { copy } = await api.copy.get();
      const problem = copy?.groups.find((group) => group.problem)?.problem;
      if (problem) throw new Error(problem.message);
      if (copy && !copy.isRefreshing) return copy;
    }
  }

  const filled = await whenIdle();
  const rows = filled.groups.flatMap(({ holdings }) => holdings).reduce((sum, holding) => sum + holding.rows, 0);
  const fill: Measurement = {
    work: `The first fill of ${forms.map((form) => `\`${form}\``).join(" and ")}: ${rows.toLocaleString("en")} rows`,
    unit: "calls",
    ours: filled.cost.calls,
    beside: "A call for each 2,000 rows",
    theirs: Math.ceil(rows / ROW_CAP),
    atMost: 1.1,
  };
  const memory = (during: string): Measurement[] => [
    { work: `The server's peak memory ${during}`, unit: "MB", ours: peaks.server, atMost: 400 },
    { work: "The engine's", unit: "MB", ours: peaks.children, atMost: 1000 },
  ];
  return { root, app, api, filled, fill, memory, whenIdle };
}

export async function copySalesFigures(bench: BenchContext): Promise<Measurement[]> {
  const { root, app, api, fill, memory } = await fillCopy(bench, ["AINVOICES", "LOGPART"]);
  const agent = await agentOn(httpTransport(app.origin, "reader"));
  const folder = readdirSync(app.dataDir, { recursive: true, encoding: "utf8" }).find((name) => name.endsWith("copy"));
  const bare = await openBareReport(root, join(app.dataDir, folder ?? ""), MARGIN);
  const profits = new Set<number>();
  const times = await sideBySide(
    3,
    timedAtRest(async () => profits.add((await agent.call("run_report", MARGIN)).rows[0][4])),
    timedAtRest(async () => profits.add(Number((await bare.run())[0]?.profit))),
  );
  if (profits.size !== 1) throw new Error(`The answers differ: ${[...profits].join(", ")}.`);
  const erpCalls = (await api.calls.get({})).calls.reduce((sum, call) => sum + call.erpCalls, 0);
  return [
    fill,
    {
      work: `Margin by family over ${bare.lines.toLocaleString("en")} lines, from the copy, through \`/api/mcp\``,
      unit: "ms",
      beside: "The same SQL in bare DuckDB",
      atMost: 3,
      ...times,
    },
    { work: "Its calls to Priority", unit: "calls", ours: erpCalls, atMost: 0 },
    ...memory("through that fill and those answers"),
  ];
}

export async function copyOrdersFigures(bench: BenchContext): Promise<Measurement[]> {
  const { root, app, api, filled, fill, memory, whenIdle } = await fillCopy(bench, ["ORDERS"]);
  const { value } = await rawRead(root, "ORDERS?$select=ORDNAME,BOOLCLOSED&$orderby=ORDNAME%20desc");
  const open = value.filter(({ BOOLCLOSED }) => !BOOLCLOSED);
  for (let at = 0; at < CHANGED; at++) {
    const order = open[Math.floor((at * open.length) / CHANGED)];
    await rawSend(root, { method: "PATCH", path: `ORDERS('${order?.ORDNAME}')`, body: { REFERENCE: "changed" } });
  }
  await api.copy.post();
  const { cost } = await whenIdle();
  const agent = await agentOn(httpTransport(app.origin, "reader"));
  const tables = [{ name: "o", form: "ORDERS", fields: ["REFERENCE"] }];
  const { rows } = await agent.call("analyze", { sql: "SELECT count(*) FROM o WHERE REFERENCE = 'changed'", tables });
  if (rows[0][0] !== CHANGED) throw new Error(`The copy has ${rows[0][0]} of the ${CHANGED} changes.`);
  const work = `A refresh after ${CHANGED} orders changed, with \`$since\``;
  return [
    fill,
    { work, unit: "calls", ours: cost.calls - filled.cost.calls, atMost: 10 },
    ...memory("through that fill and refresh"),
  ];
}
