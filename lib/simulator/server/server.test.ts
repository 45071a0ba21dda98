import { expect, onTestFinished, test, vi } from "vitest";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import { rawOData, serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";
import { startSimulator } from "./server";

test("takes the login or a personal access token, and answers any other with an empty 401", async () => {
  const { root } = (await serve()).simulator;
  expect((await rawOData(root, "apidemo:PAT").get("PARTS")).status).toBe(200);
  const refused = await rawOData(root, "apidemo:124").get("PARTS");
  expect([refused.status, refused.text, refused.headers.get("www-authenticate")]).toEqual([401, "", "Basic"]);
});

test("serves any prefix and company, in the root's language", async () => {
  const { simulator } = await serve();
  const { get, column } = rawOData(new URL("/ui/odata/Priority/tabmob.ini,3/acme", simulator.root).href);
  expect((await get("SECRET")).json().error.message).toBe("API cannot be run for this form.");
  expect(await column("NAME", "GETCOMPANIES")).toEqual(["acme"]);
  expect(await column("name", "")).toEqual(["ORDERS", "PARTS", "RATES", "SECRET"]);
  expect((await get("GetPriorityVersion()")).json().value).toMatch(/^25\.0-/);
});

test("describes the same schema in XML and in JSON", async () => {
  const { get, simulator } = await serve({ metadataFormat: "alternating" });
  const texts = [(await get("$metadata")).text, (await get("$metadata")).text];
  expect(texts.map((text) => text[0])).toEqual(["<", "{"]);
  for (const schema of texts.map(parseSchema)) {
    expect(schema.sets).toEqual(simulator.company.schema.sets);
    expect(schema.type("ORDERS")).toEqual(simulator.company.schema.type("ORDERS"));
  }
});

test("labels the schema in the root's language, unless it has only Hebrew", async () => {
  const { english, simulator } = await serve();
  const label = async () => parseSchema((await english.get("$metadata")).text).type("ORDERS")?.columns[1]?.label;
  expect(await label()).toBe("Customer Number");
  simulator.quirks.hebrewLabelsOnly = true;
  expect(await label()).toBe("מס. לקוח");
});

test("describes one form with its subforms", async () => {
  const schema = parseSchema((await (await serve()).get("GetMetadataFor(entity='ORDERS')")).text);
  expect([[...schema.sets.keys()], schema.type("ORDERITEMS")?.key, schema.type("PARTS")]).toEqual([
    ["ORDERS"],
    ["KLINE"],
    undefined,
  ]);
});

function frozenClock() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  return (minutes: number) => vi.advanceTimersByTime(minutes * 60_000);
}

test("locks the user for half an hour after three failed logins", async () => {
  const pass = frozenClock();
  const { get, simulator } = await serve({ loginLock: true });
  for (const _ of [1, 2, 3]) expect((await rawOData(simulator.root, "apidemo:x").get("PARTS")).status).toBe(401);
  pass(29);
  expect((await get("PARTS")).status).toBe(429);
  pass(2);
  expect((await get("PARTS")).status).toBe(200);
});

test("answers 429 to calls beyond a minute's limit", async () => {
  const pass = frozenClock();
  const { get } = await serve({ callsPerMinute: 1 });
  expect([(await get("PARTS")).status, (await get("PARTS")).status]).toEqual([200, 429]);
  pass(1);
  expect((await get("PARTS")).status).toBe(200);
});

test.each([
  [{ latencyMs: 600_000 }, "PARTS('AB1')"],
  [{ metadataDelayMs: 600_000 }, "$metadata"],
  [{ unfilteredReadDelayMs: 600_000 }, "PARTS?$top=1"],
])("with %j a call stays open, and takes up the parallel limit", async (slow, path) => {
  const { get, simulator } = await serve({ ...slow, maxParallel: 1 });
  get(path).catch(() => {});
  await vi.waitUntil(() => simulator.requests.length === 1, 30_000);
  simulator.quirks.latencyMs = 0;
  expect((await get("GetODataVersion()")).status).toBe(429);
});

test("says so when its port is taken", async () => {
  const port = Number(new URL((await serve()).simulator.root).port);
  await expect(startSimulator({ company: tinyCompany(), port })).rejects.toThrow(`cannot listen on port ${port}`);
});
