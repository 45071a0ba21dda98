import { join } from "node:path";
import type { Page } from "@playwright/test";
import { agentOn, httpTransport } from "@/e2e/support/agent";
import type { App } from "@/e2e/support/app";
import { openActivityLog } from "@/lib/core/activity/log";
import { openDatabase } from "@/lib/core/store/database";
import type { BenchContext } from "./context";
import { type Measurement, median, sideBySide, timed } from "./measurement";

async function appWithLog(bench: BenchContext, calls: number): Promise<App> {
  const app = await bench.app();
  await app.stop();
  const database = openDatabase(join(app.dataDir, "simulator/showroom.db"));
  const log = openActivityLog(database);
  database.durably(() => {
    for (let number = 1; number <= calls; number++) {
      const sentence = { he: `קריאה ${number}`, en: `Call ${number}` };
      log.update(
        log.begin({ tool: "count_records", holder: "bench", role: "reader", client: "bench", sentence, arguments: {} }),
        { status: "done", ms: 1 },
      );
    }
  });
  database.close();
  await app.restart();
  return app;
}

function opening(page: Page, app: App, calls: number): () => Promise<number> {
  return timed(async () => {
    await page.goto(`${app.origin}/forms/ORDERS?lang=en`);
    await page.getByRole("log").getByText(`Call ${calls}`, { exact: true }).waitFor();
  });
}

/** From the client's having the result until the frame that shows the mark. Below zero, the mark came first. */
async function markDelays(page: Page, app: App): Promise<number[]> {
  await page.goto(`${app.origin}/forms/ORDERS`);
  await page.locator("[data-address]").first().waitFor();
  const agent = await agentOn(httpTransport(app.origin));
  const rows = await page
    .getByRole("grid")
    .first()
    .locator("[data-address]")
    .evaluateAll((all) => all.map((row) => row.dataset.address ?? ""));
  const delays: number[] = [];
  for (const address of rows.slice(0, 9)) {
    const marked = page.waitForFunction(
      (selector) => document.querySelector(selector) && Date.now(),
      `[data-address="${address}"][data-touched]`,
    );
    await page.waitForTimeout(500);
    await agent.call("get_record", { form: "ORDERS", key: { ORDNAME: address.split(":")[1] } });
    const answered = Date.now();
    delays.push(Number(await (await marked).jsonValue()) - answered);
  }
  return delays;
}

export async function panelFigures(bench: BenchContext): Promise<Measurement[]> {
  const [short, long] = [await appWithLog(bench, 100), await appWithLog(bench, 100_000)];
  const page = await bench.page();
  const opened = await sideBySide(9, opening(page, long, 100_000), opening(page, short, 100));
  return [
    { work: "Opening the panel on a log of 100,000 calls", unit: "ms", atMost: 1.5, beside: "A log of 100", ...opened },
    {
      work: "From a tool's result to its row marked",
      unit: "ms",
      atMost: 100,
      ours: median(await markDelays(page, short)),
    },
  ];
}
