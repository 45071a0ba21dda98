import { agentOn, httpTransport } from "@/e2e/support/agent";
import { type Env, SIMULATOR_LOGIN, startServer } from "@/e2e/support/command";
import { type Figure, median, timed } from "./figure";
import { type Stage, sandboxSizeSchema } from "./stage";

export async function launchFigures(stage: Stage): Promise<Figure[]> {
  const page = await stage.page();
  const times: number[] = [];
  for (let turn = 0; turn < 5; turn++) {
    const launch = timed(async () => {
      await page.goto((await stage.app({ waitForSchema: false })).link());
      await page.locator("[data-address]").first().waitFor();
    });
    times.push(await launch());
  }
  return [{ work: "From launch to the first rows on screen", unit: "ms", ours: median(times) }];
}

async function peakMegabytes(stage: Stage, args: string[], login: Env = {}): Promise<number> {
  // The app writes its own peak as it stops.
  const report = "process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
  const env = { ...login, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` };
  const app = await stage.app({ args, env: { ...env, SHOWROOM_TOKEN_READER: "reader" } });
  const page = await stage.page();
  await app.open(page, "/forms/ORDERS");
  await page.locator("[data-address]").first().waitFor();
  const agent = await agentOn(httpTransport(app.origin, "reader"));
  const { forms } = await agent.call("find_forms", { query: "לקוח" });
  for (const { form } of forms) await agent.call("query_records", { form });
  await app.stop();
  return Number(/peak (\d+)/.exec(app.output())?.[1]) / 1024;
}

export async function memoryFigures(stage: Stage): Promise<Figure[]> {
  const schema = ["--metadata", sandboxSizeSchema()];
  const tenant = await startServer(["simulator", ...schema]);
  const alone = await peakMegabytes(stage, ["--url", tenant.link], SIMULATOR_LOGIN).finally(tenant.stop);
  return [
    { work: "The server's peak memory with the sandbox-size schema", unit: "MB", atMost: 400, ours: alone },
    {
      work: "The same, with the simulator inside it",
      unit: "MB",
      atMost: 400,
      ours: await peakMegabytes(stage, schema),
    },
  ];
}
