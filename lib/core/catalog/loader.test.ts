import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { tradingCompany } from "@/testing/trading-company";
import { openCatalog } from "./loader";

const WHOLE = tradingCompany([]).metadata("he").body;

async function open(cacheFile, text) {
  const download = vi.fn(async () => text);
  return { download, loader: await openCatalog({ cacheFile, download, onChange() {} }) };
}

test("a second start reads the cache, and a bad download never replaces it", async () => {
  const file = join(scratchDir(), "schema.json");
  const first = await open(file, WHOLE);
  await first.loader.refresh();
  const orders = (await first.loader.get()).form("ORDERS");

  const second = await open(file, WHOLE.slice(0, 900));
  expect(second.download).not.toHaveBeenCalled();
  await second.loader.refresh();
  expect(second.loader.status()).toMatchObject({ loaded: { forms: 2 }, problem: { kind: "bad_response" } });

  const catalog = await (await open(file, "")).loader.get();
  expect(catalog.form("ORDERS")).toEqual(orders);
  expect(catalog.subform(orders, "ORDERITEMS").key).toEqual(["KLINE"]);
});

test("a damaged cache is downloaded again", async () => {
  const file = join(scratchDir(), "schema.json");
  writeFileSync(file, '{"format":1,"sets":[["ORD');
  const { loader } = await open(file, WHOLE);
  await loader.refresh();
  expect((await loader.get()).names).toContain("ORDERS");
});

test("with no schema at all, the cause of the failure is what a caller gets", async () => {
  const { loader } = await open(undefined, "");
  await expect(loader.get()).rejects.toMatchObject({ kind: "bad_response", message: expect.stringContaining("empty") });
});
