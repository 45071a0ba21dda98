import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { createEngine, ENGINE_LIMITS } from "./engine";

function start(limits = {}) {
  const engine = createEngine({ ...ENGINE_LIMITS, ...limits });
  onTestFinished(engine.close);
  const run = (sql, job = {}, signal = new AbortController().signal) =>
    engine.run({ timezone: "UTC", sql, ...job }, signal);
  return { engine, run, rows: async (sql, job?) => (await run(sql, job)).answer.rows };
}

const ENDLESS = "SELECT sum(a.range * b.range) FROM range(1000000000) a, range(1000000000) b";

test("reaches no file and no server, changes no setting, and keeps nothing for the next query", async () => {
  const { run, rows } = start();
  const [file, copy] = ["private.csv", "copy.csv"].map((name) => join(scratchDir(), name));
  writeFileSync(file, "a\n1\n");
  let asked = 0;
  const server = createServer((_, response) => response.end(`a\n${++asked}\n`)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.once("listening", resolve));
  const refused = [
    `FROM '${file}'`,
    `FROM read_text('${file}')`,
    `FROM read_csv('http://127.0.0.1:${server.address().port}/a.csv')`,
    `COPY (SELECT 1) TO '${copy}'`,
    `ATTACH '${copy}'`,
    "SET enable_external_access = true",
    "CREATE TABLE t AS SELECT 1",
  ];
  for (const sql of refused) {
    expect(await run(sql), sql).toHaveProperty("error");
    if (!sql.startsWith("CREATE")) expect(await run("SELECT 1", { setup: [sql] }), sql).toHaveProperty("error");
  }
  expect([asked, existsSync(copy)]).toEqual([0, false]);

  const tables = [
    { name: "t", columns: [{ name: "A", type: "VARCHAR" }], pages: [JSON.stringify([["בע\"מ'"], [null]])] },
  ];
  expect(await rows("FROM t", { tables })).toEqual([["בע\"מ'"], [null]]);
  expect(await run("FROM t")).toHaveProperty("error");
});

test("a query that is asked again sees only the rows and the values of this time, few or many", async () => {
  const { run } = start();
  const columns = [{ name: "A", type: "BIGINT" }];
  async function ask(values, params, more = {}) {
    const { error, answer } = await run(
      "SELECT count(*), max(A), (SELECT count(*) FROM t WHERE A > $least::INT) FROM t JOIN doubled ON B = A * 2",
      {
        tables: [{ name: "t", columns, pages: values.map((value) => JSON.stringify([[value]])) }],
        datasets: [{ name: "doubled", select: "SELECT A * 2 AS B FROM t" }],
        checks: ["SELECT sum(A) FROM t", "WITH u AS (FROM t) SELECT count(*) > 1 FROM u"],
        params,
        isRecurring: true,
        ...more,
      },
    );
    return error ?? [...answer.rows.flat(), ...answer.checks];
  }
  await ask([], {}, { prepareOnly: true });
  expect(await ask([1, 2, 3], { least: "1" })).toEqual([3, 3, 2, 6, true]);
  expect(await ask([900], { least: "800" })).toEqual([1, 900, 1, 900, false]);
  const many = Array.from({ length: 40_000 }, (_, at) => at);
  expect(await ask(many, { least: "39000" })).toEqual([40_000, 39_999, 999, 799_980_000, true]);
  expect(await ask([], { least: null })).toEqual([0, null, 0, null, false]);
  expect(await ask([5], {})).toMatch(/least/);
  expect(await ask(["five"], { least: "1" })).toMatch(/five/);
  expect(await ask([5], { least: "1" })).toEqual([1, 5, 1, 5, false]);
  expect(await run("SELECT rows_of(0)")).toHaveProperty("error");
});

test("keeps money exact, and gives as text what a JSON number cannot hold", async () => {
  const { rows } = start();
  const pages = [JSON.stringify([[0.1], [0.2], [1e-7], [1234567.89]])];
  const tables = [{ name: "t", columns: [{ name: "A", type: "DECIMAL(38, 7)" }], pages }];
  expect(await rows("SELECT sum(A), sum(A) FILTER (A IN (0.1, 0.2)) FROM t", { tables })).toEqual([
    [1234568.1900001, 0.3],
  ]);
  expect(
    await rows("SELECT 12345678901234567.89, 9007199254740993, 1 / 0, DATE '2026-03-01', 100::DECIMAL(38, 20)"),
  ).toEqual([["12345678901234567.89", "9007199254740993", null, "2026-03-01", 100]]);
});

test("ends a query that takes too much memory, and answers the one that waited behind it", async () => {
  const { run, rows } = start({ memoryMb: 300 });
  const [heavy, waiting] = [run("SELECT length(repeat('x', 900000000 + range::INT)) FROM range(4)"), rows("SELECT 1")];
  await expect(heavy).rejects.toThrow("more than 300 MB of memory");
  expect(await waiting).toEqual([[1]]);
});

test("ends a query that takes too long", async () => {
  await expect(start({ timeMs: 500 }).run(ENDLESS)).rejects.toThrow("more than 0.5 seconds");
});

test("ends a query when its caller leaves or the engine is closed, and cuts a long answer", async () => {
  const { engine, run } = start({ rows: 10 });
  const leaving = new AbortController();
  const left = run(ENDLESS, {}, leaving.signal);
  leaving.abort();
  await expect(left).rejects.toMatchObject({ name: "AbortError" });
  expect((await run("FROM range(1000000000000)")).answer).toMatchObject({ isCut: true, rows: { length: 10 } });
  const last = run(ENDLESS);
  engine.close();
  await expect(last).rejects.toMatchObject({ name: "AbortError" });
});

test("current_date is the day that the job gives, also in the tables that are made for it", async () => {
  const { rows } = start();
  const job = { today: "2000-02-29", setup: ["CREATE TABLE t AS SELECT current_date AS day"] };
  expect(await rows("SELECT day, CURRENT_DATE + 1 FROM t", job)).toEqual([["2000-02-29", "2000-03-01"]]);
});
