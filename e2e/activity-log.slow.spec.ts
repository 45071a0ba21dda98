import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Agent } from "./support/agent";
import { SIMULATOR_LOGIN } from "./support/command";
import { callsOn, expectStream } from "./support/screen";
import { expect, test } from "./support/test";

const search = (agent: Agent, query: string) => agent.call("find_forms", { query });
const mentioning = (...words: string[]) => words.map((word) => new RegExp(word));

/** Carries the browser's traffic to the app, and can be cut while the app goes on. */
async function openCable(origin: string) {
  const sockets = new Set<Socket>();
  let cut = false;
  const server = createServer((browser) => {
    if (cut) return browser.destroy();
    const app = connect(Number(new URL(origin).port), "127.0.0.1");
    for (const socket of [browser, app]) sockets.add(socket.on("error", () => socket.destroy()));
    browser.pipe(app).pipe(browser);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut() {
      cut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      cut = false;
    },
  };
}

test("a reload loses and doubles nothing", async ({ app, agent, page }) => {
  await search(agent, "alpha");
  await app.open(page, "/forms/ORDERS?lang=en");
  await search(agent, "bravo");
  await Promise.all([page.reload(), search(agent, "charlie")]);
  await expect(callsOn(page)).toHaveText(mentioning("alpha", "bravo", "charlie"));
});

test("a dropped stream is shown, and resumes with the calls made meanwhile", async ({ app, agent, page }) => {
  const cable = await openCable(app.origin);
  await page.goto(`${cable.origin}/forms/ORDERS?lang=en`);
  await search(agent, "alpha");
  await expect(callsOn(page)).toHaveCount(1);
  cable.cut();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await search(agent, "bravo");
  cable.mend();
  await expectStream(page, "live");
  await search(agent, "charlie");
  await expect(callsOn(page)).toHaveText(mentioning("alpha", "bravo", "charlie"));
});

test("the log outlasts a killed app, and an open page carries on", async ({ app, agent, page }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await expectStream(page, "live");
  await agent.call("query_records", { form: "ORDERS", limit: 1 });
  await expect(page.locator("[data-touched]")).toHaveCount(1);
  await app.stop("SIGKILL");
  await expectStream(page, "lost");
  await app.restart();
  await search(agent, "bravo");
  await expect(callsOn(page)).toHaveText(mentioning("order", "bravo"));
  await expect(page.locator("[data-touched]")).toHaveCount(1);
});

test("a page left open shows none of the last tenant's calls", async ({ app, agent, page, startErp }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await search(agent, "alpha");
  await expect(callsOn(page)).toHaveCount(1);
  const { root } = await startErp();
  await app.restart({ args: ["--url", root], env: SIMULATOR_LOGIN });
  // The page loads itself anew, and another tenant has a link of its own.
  await expect(page.getByText("You are not signed in.")).toBeVisible();
  await expect(callsOn(page)).toHaveCount(0);
  await app.open(page, "/forms/ORDERS?lang=en");
  await expectStream(page, "live");
  await expect(page.getByText("No agent has called yet")).toBeVisible();
});

test("earlier calls come on demand, in order", async ({ app, agent, page }) => {
  const words = Array.from({ length: 120 }, (_, index) => `word${index}x`);
  for (const word of words) await search(agent, word);
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(callsOn(page).last()).toBeInViewport();
  const older = page.getByRole("button", { name: "Show earlier calls" });
  await expect(older).toBeVisible();
  while (await older.isVisible()) {
    const shown = await callsOn(page).count();
    await older.click();
    await expect(callsOn(page)).not.toHaveCount(shown);
  }
  await expect(callsOn(page)).toHaveText(mentioning(...words));
});
