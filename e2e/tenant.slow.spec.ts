import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { SIMULATOR_LOGIN } from "./support/command";
import { callsOn, expectStream, gridAt, rowAt } from "./support/screen";
import { expect, test } from "./support/test";

const DATA = process.env.SHOWROOM_REAL_DATA ?? "";
const GALIL = { parents: [], form: "CUSTOMERS", key: { CUSTNAME: "10023" } };

test("against another process, the panel tells an answer, a closed form, a wrong password and a lost ERP apart", async ({
  startApp,
  startSimulator,
  connectAgent,
  page,
}) => {
  const simulator = await startSimulator();
  const token = "a-token-for-the-reader";
  const env = { ...SIMULATOR_LOGIN, SHOWROOM_TOKEN_READER: token };
  const app = await startApp({ args: ["--url", simulator.link], env });
  await app.open(page, "/forms/CUSTOMERS?lang=en");
  await expectStream(page, "live");
  const agent = await connectAgent(app, { token });

  expect((await agent.call("get_record", GALIL)).source.simulated).toBe(false);
  await expect(rowAt(page, GALIL)).toHaveAttribute("data-touched", "read");
  await agent.fail("query_records", { form: "FNCTRANS" });
  await app.restart({ env: { ...env, PRIORITY_PASSWORD: "wrong" } });
  await agent.fail("get_record", GALIL);
  await simulator.stop();
  await app.restart();
  await agent.fail("get_record", GALIL);
  await expect(callsOn(page)).toHaveText([/Done/, /closed to the API/, /not accept the login/, /not answering/]);
});

/** Answers the first page of each form with the bytes that the vendor's sandbox sent, and anything else with no rows. */
async function serveRecordings(recordings: Map<string, string>) {
  const server = createServer(({ url = "" }, response) => {
    const { pathname, search } = new URL(url, "http://tenant");
    const name = decodeURIComponent(pathname.replace("/odata/demo/", ""));
    if (name === "$metadata") return response.end(readFileSync(join(DATA, "metadata/v2016-full.edmx.xml")));
    response.setHeader("content-type", "application/json");
    response.end((!/skip|%20gt%20/.test(search) && recordings.get(name)) || '{"value":[]}');
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/odata/demo`;
}

function shows(value: string | number | null, text: string) {
  if (typeof value === "number") return Number(text.replaceAll(",", "")) === value;
  const [, year, month, day] = /^\d\d(\d\d)-(\d\d)-(\d\d)T/.exec(value ?? "") ?? [];
  return day ? text.startsWith(`${day}/${month}/${year}`) : text === (value ?? "");
}

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles", viewport: { width: 3000, height: 700 } });

  test("every row recorded from the sandbox shows its own values", async ({ startApp, page }) => {
    test.skip(!DATA, "Set SHOWROOM_REAL_DATA to test with recorded rows.");
    const recordings = new Map(
      readdirSync(join(DATA, "responses"))
        .filter((file) => file.endsWith(".top1.json"))
        .map((file) => [file.split(/[-.]/)[1], readFileSync(join(DATA, "responses", file), "utf8")]),
    );
    expect(recordings.size).toBeGreaterThan(0);
    const app = await startApp({ args: ["--url", await serveRecordings(recordings)], env: SIMULATOR_LOGIN });
    for (const [form, body] of recordings) {
      const [recorded] = JSON.parse(body).value;
      await app.open(page, `/forms/${form}?lang=en`);
      const cells = gridAt(page, { parents: [], form }).locator("[role=gridcell][data-field]");
      await expect(cells.nth(3)).toBeVisible();
      const shown = await cells.evaluateAll((all) =>
        all.map((cell) => [cell.dataset.field, cell.querySelector("[data-on]") ? "Y" : cell.textContent]),
      );
      expect(
        shown.filter(([field, text]) => !shows(recorded[field] ?? null, text)),
        form,
      ).toEqual([]);
    }
  });
});
