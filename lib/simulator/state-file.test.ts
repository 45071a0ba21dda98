import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
    ...kept.restored,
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

test("a file of version 0.1, with no times and an unfinished line in its middle, opens whole", async () => {
  const first = await start("2026-01-01");
  await first.add("x");
  await first.add("y");
  const lines = readFileSync(file, "utf8")
    .replace(/,"savedAt":"[^"]+"/g, "")
    .split("\n");
  writeFileSync(file, lines.toSpliced(2, 0, '{"method":"PO').join("\n"));
  const second = await start("2026-02-02");
  expect(await second.parts()).toEqual(["2026-01-01", "x", "y"]);
  expect(second).toMatchObject({ keptUntil: undefined, loss: undefined });

  writeFileSync(file, lines.with(2, "\0").join("\n"));
  const { keptUntil } = await start("2026-02-02");
  expect(Math.abs(Date.parse(keptUntil) - Date.now())).toBeLessThan(60_000);
});

test.each([
  ["zeroed", (line) => "\0".repeat(line.length)],
  ["cut", (line) => line.slice(0, 30)],
  ["no longer accepted", (line) => line.replace("PARTS", "PARKS")],
])("when a line is %s, the writes before it come back, and the whole file is kept", async (_, damage) => {
  const first = await start("2026-01-01");
  for (const part of ["x", "y", "z"]) await first.add(part);
  const lines = readFileSync(file, "utf8").split("\n");
  const damaged = lines.with(2, damage(lines[2])).join("\n");
  writeFileSync(file, damaged);
  const second = await start("2026-02-02");
  expect(second).toMatchObject({ keptUntil: JSON.parse(lines[1]).savedAt, loss: { cause: "damaged" } });
  expect(readFileSync(second.loss.keptAs, "utf8")).toBe(damaged);
  await second.add("w");
  const third = await start("2026-02-02");
  expect(third.loss).toBeUndefined();
  expect(await third.parts()).toEqual(["2026-01-01", "x", "w"]);
});

test.each([
  ["", "damaged"],
  ["\0junk", "damaged"],
  ['{"today":"2020-01-01","schema":"another"}', "other_schema"],
])("the file %j is named as %s and kept, and gives a fresh company that keeps its changes", async (content, cause) => {
  writeFileSync(file, content);
  const { loss, add } = await start("2026-01-01");
  await add("x");
  expect(loss.cause).toBe(cause);
  expect(readFileSync(loss.keptAs, "utf8")).toBe(content);
  expect(await (await start("2026-02-02")).parts()).toEqual(["2026-01-01", "x"]);
});
