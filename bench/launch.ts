import { agentOn, httpTransport } from "@/e2e/support/agent";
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

export async function memoryFigures(stage: Stage): Promise<Figure[]> {
  // The app writes its own peak as it stops.
  const report = "process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` };
  const app = await stage.app({ args: ["--metadata", sandboxSizeSchema()], env });
  const page = await stage.page();
  await app.open(page, "/forms/ORDERS");
  await page.locator("[data-address]").first().waitFor();
  const agent = await agentOn(httpTransport(app.origin));
  const { forms } = await agent.call("find_forms", { query: "לקוח" });
  for (const { form } of forms) await agent.call("query_records", { form });
  await app.stop();
  const peak = Number(/peak (\d+)/.exec(app.output())?.[1]) / 1024;
  return [
    {
      work: "The server's peak memory with the sandbox-size schema, simulator included",
      unit: "MB",
      atMost: 400,
      ours: peak,
    },
  ];
}
