import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";
import { openCompany, resetCompany } from "./state-file";

let file: string;

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "simulator-"));
  file = join(folder, "state.jsonl");
  return () => rmSync(folder, { recursive: true });
});

/** The company's one part is named for the day on which it was made. */
async function start(today: string, load = openCompany) {
  const kept = load(file, (day) => tinyCompany({ PARTS: [{ values: { PARTNAME: day } }] }), today);
  const served = await serve({}, kept.company);
  Object.assign(served.simulator, kept);
  return {
    ...served,
    add: (PARTNAME: string) => served.send("POST", "PARTS", { PARTNAME }),
    parts: () => served.column("PARTNAME", "PARTS"),
  };
}

test("changes, half-saved ones too, come back in the company that they were made in", async () => {
  const first = await start("2026-01-01");
  await first.add("x");
  await first.send("POST", "ORDERS", { CUSTNAME: "C1", ORDERITEMS_SUBFORM: [{ PARTNAME: "x" }, {}] });
  await first.send("PATCH", "ORDERS('SO4')/ORDERITEMS_SUBFORM(1)", { TQUANT: 3 });
  await first.send("DELETE", "ORDERS('SO2')/ORDERITEMS_SUBFORM(1)");
  const second = await start("2026-02-02");
  const path = "ORDERS?$expand=ORDERITEMS_SUBFORM";
  expect((await second.get(path)).json().value).toEqual((await first.get(path)).json().value);
  expect(await second.parts()).toEqual(["2026-01-01", "x"]);
});

test("a company that was not changed, or was reset, ends today", async () => {
  await start("2026-01-01");
  const second = await start("2026-02-02");
  expect(await second.parts()).toEqual(["2026-02-02"]);
  await second.add("x");
  await start("2026-03-03", resetCompany);
  expect(await (await start("2026-04-04")).parts()).toEqual(["2026-04-04"]);
});

test("a line that a kill left unfinished loses no other", async () => {
  await (await start("2026-01-01")).add("x");
  appendFileSync(file, '\n{"method":"PO');
  await (await start("2026-01-01")).add("y");
  expect(await (await start("2026-01-01")).parts()).toEqual(["2026-01-01", "x", "y"]);
});

test.each(["", "\0junk", '{"today":"2020-01-01","schema":"another"}'])(
  "the file %j gives a fresh company that keeps its changes",
  async (content) => {
    writeFileSync(file, content);
    await (await start("2026-01-01")).add("x");
    expect(await (await start("2026-02-02")).parts()).toEqual(["2026-01-01", "x"]);
  },
);
