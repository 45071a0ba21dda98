import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { agentOn, httpTransport } from "./support/agent";
import type { App } from "./support/app";
import { expectStream } from "./support/screen";
import { expect, test } from "./support/test";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 1);
const CLIENTS = 20;
const BROWSERS = 5;
// The work is counted in rounds, so a slow machine does the same work and only takes longer.
const ROUND_MS = 6000;
const ROUNDS = Math.ceil((MINUTES * 60_000) / ROUND_MS);
const WARM_UP_ROUNDS = 4;
// The same for a run of any length. It covers compiled code, and the cursors' bounded store filling up.
const ALLOWED_MEGABYTES = 10;
const MOST_CARDS = 300;

const CALLS: [string, Record<string, unknown>][] = [
  ["get_record", { form: "CUSTOMERS", key: { CUSTNAME: "10023" } }],
  ["query_records", { form: "ORDERS", limit: 5 }],
  ["count_records", { form: "AGENTS" }],
  ["aggregate_records", { form: "AGENTS", measures: [{ fn: "count" }] }],
  ["find_forms", { query: "הזמנות" }],
  ["get_record", { form: "CUSTOMERS", key: { CUSTNAME: "nobody" } }],
];

/** Notes, in the page, each event that its streams bring and each call that its panel ever draws. */
function keepNotes() {
  const notes = { revisions: [], ended: new Set(), drawn: new Set(), doubled: 0 };
  Object.assign(window, { notes });
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener("call", ({ data }) => {
        const { id, revision, status } = JSON.parse(data);
        notes.revisions.push(revision);
        if (status !== "running") notes.ended.add(id);
      });
    }
  };
  new MutationObserver(() => {
    const ids = [...document.querySelectorAll("[role=log] [data-call]")].map((card) => Number(card.dataset.call));
    for (const id of ids) notes.drawn.add(id);
    notes.doubled += ids.length - new Set(ids).size;
  }).observe(document, { childList: true, subtree: true });
}

/** Starts a request, and drops the connection: once the answer begins, or with the request half sent. */
async function abandon({ origin }: App, head: string, body = "", missing = 0) {
  const { port, host } = new URL(origin);
  const socket = connect(Number(port), "127.0.0.1");
  const headers = `host: ${host}\r\ncontent-type: application/json\r\naccept: application/json, text/event-stream`;
  const request = `${head} HTTP/1.1\r\n${headers}\r\ncontent-length: ${body.length + missing}\r\n\r\n${body}`;
  await new Promise((resolve) => socket.write(request, resolve));
  if (!missing) await once(socket, "data");
  socket.destroy();
}

async function loggedCalls(app: App, page: Page) {
  const calls = [];
  for (let more = true; more; ) {
    const input = JSON.stringify({ before: calls[0]?.id });
    const older = await (await page.request.get(`${app.origin}/api/calls`, { params: { input } })).json();
    calls.unshift(...older.calls);
    more = older.hasOlder;
  }
  return calls;
}

test(`${CLIENTS} clients and ${BROWSERS} browsers for ${MINUTES} min: nothing is lost, doubled or kept`, async ({
  startApp,
  connectAgent,
  browser,
}) => {
  test.setTimeout(300_000 + ROUNDS * ROUND_MS * 10);
  const NODE_OPTIONS = `--expose-gc --import=${new URL("support/vitals.js", import.meta.url)}`;
  const app = await startApp({ env: { NODE_OPTIONS } });
  const vitals = async () => (await fetch(/Vitals at (\S+)/.exec(app.output())[1])).json();
  const idle = await vitals();

  const pages: Page[] = [];
  const errors: Error[] = [];
  for (let number = 0; number < BROWSERS; number++) {
    const page = await browser.newPage();
    pages.push(page.on("pageerror", (error) => errors.push(error)));
    await page.addInitScript(keepNotes);
    await app.open(page, `/forms/ORDERS?lang=${number % 2 ? "en" : "he"}`);
    await expectStream(page, "live");
  }
  const names = Array.from({ length: CLIENTS }, (_, number) => `Client ${number}`);
  const agents = await Promise.all(names.map((name) => connectAgent(app, { name })));

  let made = 0;
  async function round(number: number) {
    await Promise.all([
      ...agents.map(async ({ client }, place) => {
        const [name, input] = CALLS[(number + place) % CALLS.length];
        const { isError = false } = await client.callTool({ name, arguments: input });
        expect(isError).toBe(input === CALLS.at(-1)[1]);
        made++;
        await client.listTools();
      }),
      abandon(app, "GET /api/events"),
      abandon(app, "POST /api/mcp", '{"jsonrpc":', 100),
      // It never says goodbye.
      agentOn(httpTransport(app.origin), "Passer-by"),
      sleep(ROUND_MS),
    ]);
    const caughtUp = (page: Page) =>
      page.waitForFunction((count) => notes.drawn.size >= count, made, { timeout: 120_000, polling: 200 });
    await Promise.all(pages.map(caughtUp));
  }

  for (let number = 0; number < WARM_UP_ROUNDS; number++) await round(number);
  const warm = await vitals();
  for (let number = WARM_UP_ROUNDS; number < Math.max(ROUNDS, 2 * WARM_UP_ROUNDS); number++) await round(number);
  const last = await vitals();
  console.log(
    `${made} calls. Memory after warming up: ${warm.megabytes.toFixed(1)} MB; at the end: ${last.megabytes.toFixed(1)} MB.`,
  );

  const calls = await loggedCalls(app, pages[0]);
  const ids = calls.map(({ id }) => id);
  expect(calls.filter(({ status }) => status === "running")).toEqual([]);
  expect(names.map((name) => calls.filter(({ client }) => client === name).length)).toEqual(
    names.map(() => made / CLIENTS),
  );
  expect(calls).toHaveLength(made);
  const rising = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
  for (const page of pages) {
    await expect.poll(async () => rising(await page.evaluate(() => [...notes.ended]))).toEqual(ids);
    const { revisions, drawn, doubled } = await page.evaluate(() => ({ ...notes, drawn: [...notes.drawn] }));
    expect(revisions).toEqual(rising(revisions));
    expect({ drawn: rising(drawn), doubled }).toEqual({ drawn: ids, doubled: 0 });
    expect(await page.locator("[role=log] [data-call]").count()).toBeLessThanOrEqual(MOST_CARDS);
  }
  expect(errors).toEqual([]);
  expect(last.megabytes - warm.megabytes).toBeLessThan(ALLOWED_MEGABYTES);

  await Promise.all(pages.map((page) => page.close()));
  // Each event stream has a timer for its heartbeat.
  await expect.poll(vitals, { timeout: 60_000 }).toMatchObject({ answering: 0, timers: idle.timers });
  expect(app.output()).not.toMatch(/Error|MaxListeners/);
});
