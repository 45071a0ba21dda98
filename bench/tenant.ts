import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, agentOn, httpTransport } from "@/e2e/support/agent";
import type { App } from "@/e2e/support/app";
import { startServer } from "@/e2e/support/command";
import { LARGE_TENANT } from "@/lib/simulator/business/resize";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startRelay } from "@/testing/relay";
import type { BenchContext } from "./context";
import { type Measurement, timed } from "./measurement";

type Arguments = Record<string, unknown>;

const ROW_CAP = 2000;
const AGENTS = 5;

function since(days: number): Arguments[] {
  return [{ field: "CURDATE", op: "ge", value: new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10) }];
}

function total(days: number, field = "TOTPRICE"): Arguments {
  return { form: "ORDERS", where: since(days), measures: [{ fn: "count" }, { fn: "sum", field }] };
}

/** Every answer, as an agent would get them by following the cursor. */
async function follow(agent: Agent, tool: string, input: Arguments): Promise<Awaited<ReturnType<Agent["call"]>>[]> {
  const answers = [await agent.call(tool, input)];
  while (answers.at(-1).next_cursor)
    answers.push(await agent.call(tool, { ...input, cursor: answers.at(-1).next_cursor }));
  return answers;
}

async function countRows(agent: Agent, query: Arguments): Promise<number> {
  return (await follow(agent, "aggregate_records", query)).at(-1).groups[0].values.count;
}

function connect(app: App): Promise<Agent> {
  return agentOn(httpTransport(app.origin, "reader"));
}

/** How many calls each everyday path costs on the large tenant, beside the fewest that its rows could take. */
export async function tenantFigures(bench: BenchContext): Promise<Measurement[]> {
  const relay = await startRelay(await bench.standIn("tenant", LARGE_TENANT.orders));
  const figures: Measurement[] = [];
  /** `read` gives the number of rows that it needed. */
  async function measure(work: string, read: () => Promise<number | undefined>): Promise<void> {
    const before = relay.paths.length;
    const rows = await read();
    const floor = rows && { beside: `${rows.toLocaleString("en")} rows`, theirs: Math.ceil(rows / ROW_CAP) };
    figures.push({ work, unit: "calls", ours: relay.paths.length - before, ...floor });
  }

  try {
    const app = await bench.appOn(relay.root);
    const agents = await Promise.all(Array.from({ length: AGENTS }, () => connect(app)));
    const agent = await connect(app);
    const page = await bench.page();
    await measure("Counting every order", () => countRows(agent, { ...total(0), where: [] }));
    await measure("A year's total", () => countRows(agent, total(365)));
    await measure("The same, by five agents at once", async () =>
      Math.max(...(await Promise.all(agents.map((one) => countRows(one, total(365)))))),
    );
    const customers: string[] = [];
    await measure("Every customer, sorted by name", async () => {
      const query = { form: "CUSTOMERS", fields: ["CUSTDES"], order_by: [{ field: "CUSTDES" }], limit: 500 };
      for (const { rows } of await follow(agent, "query_records", query))
        customers.push(...rows.map(({ CUSTNAME }: Arguments) => CUSTNAME));
      return customers.length;
    });
    await measure("The orders of 25 customers", () =>
      countRows(agent, { ...total(0), where: [{ field: "CUSTNAME", op: "in", values: customers.slice(-25) }] }),
    );
    await measure("The 50 largest orders of a year", async () => {
      const order_by = [{ field: "TOTPRICE", direction: "desc" }];
      return (await agent.call("query_records", { form: "ORDERS", where: since(365), order_by })).rows.length;
    });
    const totalLines = (): Promise<number> => countRows(agent, total(30, "ORDERITEMS_SUBFORM.QPRICE"));
    await measure("A total of a month's lines", totalLines);
    await measure("`doctor`", async () => {
      // No screen is opened, since it would follow the agents and add calls of its own.
      await page.request.get(app.link(), { maxRedirects: 0 });
      const address = `${app.origin}/api/workbench/doctor`;
      await page.request.post(address, { data: {}, headers: { origin: app.origin } });
      while ((await (await page.request.get(address)).json()).running) await sleep(500);
      return undefined;
    });
    await measure("The same total of lines, where `doctor` proved `$expand`", totalLines);
    return figures;
  } finally {
    relay.close();
  }
}

/** The longest waits in a minute and a half during which five agents total different spans, at 100 calls a minute. */
export async function crowdFigures(bench: BenchContext): Promise<Measurement[]> {
  const quirks = ["callsPerMinute=100", "latencyMs=300"].flatMap((quirk) => ["--quirk", quirk]);
  const simulator = await startServer(["simulator", "--size", "100000", ...quirks]);
  try {
    const env = { PRIORITY_USER: LOGIN.user, PRIORITY_PASSWORD: LOGIN.password, SHOWROOM_TOKEN_READER: "reader" };
    const app = await bench.app({ args: ["--url", simulator.link], env });
    const [agent, page] = [await connect(app), await bench.page()];
    const { rows } = await agent.call("query_records", { form: "CUSTOMERS", limit: 30 });
    await app.open(page, "/forms/AGENTS?lang=en");
    for (let index = 0; index < AGENTS; index++)
      countRows(await connect(app), total(700 + index * 30)).catch(() => undefined);
    const waits: Record<"read" | "click", number[]> = { read: [], click: [] };
    for (const { CUSTNAME } of rows.slice(0, 9)) {
      await sleep(10_000);
      const input = JSON.stringify({
        form: "ORDERS",
        where: [{ field: "CUSTNAME", op: "eq", value: CUSTNAME }],
        limit: 100,
      });
      waits.read.push(await timed(() => agent.call("get_record", { form: "CUSTOMERS", key: { CUSTNAME } }))());
      const click = (): Promise<unknown> =>
        page.request.get(`${app.origin}/api/rows`, { params: { input }, failOnStatusCode: true });
      waits.click.push(await timed(click)());
    }
    return [
      { work: "The slowest one-row read beside five scans", unit: "ms", ours: Math.max(...waits.read), atMost: 3000 },
      { work: "The slowest click beside five scans", unit: "ms", ours: Math.max(...waits.click), atMost: 3000 },
    ];
  } finally {
    await simulator.stop();
  }
}
