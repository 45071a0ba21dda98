import { setTimeout as sleep } from "node:timers/promises";
import { operatorApi } from "@/cli/app/join";
import { agentOn, httpTransport } from "@/e2e/support/agent";
import type { App, AppOptions } from "@/e2e/support/app";
import { type Env, SIMULATOR_LOGIN, startServer } from "@/e2e/support/command";
import { type BenchContext, sandboxSizeSchema } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";
import { RELEASED, releasedProgram } from "./released";

export async function launchFigures(bench: BenchContext): Promise<Measurement[]> {
  const page = await bench.page();
  const launch = (options: AppOptions) => async (): Promise<number> => {
    const started = performance.now();
    const app = await bench.app({ ...options, waitForSchema: false });
    await page.goto(app.link(), { waitUntil: "commit" });
    // At each frame. A locator comes to look only twice a second.
    await page.waitForFunction(() => document.querySelector("[data-address]"));
    const ms = performance.now() - started;
    await page.goto("about:blank");
    await app.stop();
    return ms;
  };
  const released = launch({ program: releasedProgram() });
  const work = "From launch to the first rows on screen";
  const figures: Measurement[] = [
    { work, unit: "ms", atMost: 0.6, beside: RELEASED, ...(await sideBySide(15, launch({}), released)) },
  ];
  for (const name of ["food", "plastics", "wholesale-us"]) {
    const times = await sideBySide(3, launch({ args: ["--business", name] }), released);
    figures.push({ work: `The same, for \`${name}\``, unit: "ms", atMost: 1, beside: RELEASED, ...times });
  }
  return figures;
}

/** Until the fresh company has answered with rows, since it may make them only when asked. */
function newMeeting({ origin, link }: App): () => Promise<number> {
  const api = operatorApi({ origin, secret: new URL(link()).searchParams.get("key") ?? "" });
  const reset = timed(() => api.meeting.post().then(() => api.rows.get({ form: "ORDERS", limit: 50 })));
  return async () => {
    // A company that nobody has written to is not made again.
    await api.writes.post({
      parents: [],
      form: "CUSTOMERS",
      key: { CUSTNAME: "10023" },
      values: { FAX: "03-5550000" },
    });
    // The next company is made while the meeting goes on, and a meeting lasts longer than this.
    await sleep(3000);
    return reset();
  };
}

export async function meetingFigures(bench: BenchContext): Promise<Measurement[]> {
  const [ours, released] = [await bench.app(), await bench.app({ program: releasedProgram() })];
  const times = await sideBySide(5, newMeeting(ours), newMeeting(released));
  return [{ work: "New meeting", unit: "ms", atMost: 1, beside: RELEASED, ...times }];
}

async function peakMegabytes(bench: BenchContext, args: string[], login: Env = {}): Promise<number> {
  // The app writes its own peak as it stops.
  const report = "process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
  const env = { ...login, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` };
  const app = await bench.app({ args, env: { ...env, SHOWROOM_TOKEN_READER: "reader" } });
  const page = await bench.page();
  await app.open(page, "/forms/ORDERS");
  await page.locator("[data-address]").first().waitFor();
  const agent = await agentOn(httpTransport(app.origin, "reader"));
  const { forms } = await agent.call("find_forms", { query: "לקוח" });
  for (const { form } of forms) await agent.call("query_records", { form });
  await app.stop();
  return Number(/peak (\d+)/.exec(app.output())?.[1]) / 1024;
}

export async function memoryFigures(bench: BenchContext): Promise<Measurement[]> {
  const schema = ["--metadata", sandboxSizeSchema()];
  const tenant = await startServer(["simulator", ...schema]);
  const alone = await peakMegabytes(bench, ["--url", tenant.link], SIMULATOR_LOGIN).finally(tenant.stop);
  return [
    { work: "The server's peak memory with the sandbox-size schema", unit: "MB", atMost: 400, ours: alone },
    {
      work: "The same, with the simulator inside it",
      unit: "MB",
      atMost: 400,
      ours: await peakMegabytes(bench, schema),
    },
  ];
}
