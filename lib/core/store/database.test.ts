import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sqlite from "node-sqlite3-wasm";
import { expect, onTestFinished, test } from "vitest";
import { fillDisk } from "@/testing/full-disk";
import { scratchDir } from "@/testing/scratch";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { openDatabase } from "./database";
import { keyValueStore } from "./key-value-store";
import { MIGRATIONS } from "./migrations";

const newFile = () => join(scratchDir(), "showroom.db");

function open(file: string) {
  const database = openDatabase(file);
  onTestFinished(database.close);
  return database;
}

/** What a kill at this moment would leave on the disk. */
function afterKill(file: string) {
  const copy = newFile();
  for (const suffix of ["", "-wal"]) copyFileSync(file + suffix, copy + suffix);
  return open(copy);
}

test
  .skipIf(spawnSync("sqlite3", ["--version"]).error)
  .each(["SELECT * FROM notes", "PRAGMA wal_checkpoint(TRUNCATE)", "DELETE FROM notes"])(
  "another SQLite tool that tries %s is locked out, and a kill then loses nothing",
  (sql) => {
    const file = newFile();
    const database = open(file);
    keyValueStore(database, "before").set(1);
    expect(spawnSync("sqlite3", [file, sql], { encoding: "utf8" }).stderr).toContain("database is locked");
    keyValueStore(database, "after").set(2);
    expect(afterKill(file).all("SELECT name FROM notes ORDER BY value")).toEqual([
      { name: "before" },
      { name: "after" },
    ]);
  },
);

test("a file that another program has open is not opened", () => {
  const file = newFile();
  open(file);
  expect(() => openDatabase(file)).toThrow(`${file} is open in another program.`);
});

test.each([
  ["emptied", (bytes) => bytes.subarray(0, 0)],
  ["cut to one byte", (bytes) => bytes.subarray(0, 1)],
  ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["cut inside its last page", (bytes) => bytes.subarray(0, -100)],
  ["zeroed", (bytes) => bytes.fill(0)],
  ["zeroed in its middle", (bytes) => bytes.fill(0, 8192, bytes.length / 2)],
  ["replaced by text", () => Buffer.from("not a database, but long enough to have a header. ".repeat(9))],
])("a file that was %s is named and left alone, and renaming it is a way out", (_, damage) => {
  const file = newFile();
  openDatabase(file).close();
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(() => openDatabase(file)).toThrow(
    expect.objectContaining({ kind: "storage_failed", message: expect.stringContaining(`${file} is damaged`) }),
  );
  expect(readFileSync(file).equals(damaged)).toBe(true);
  renameSync(file, `${file}.damaged`);
  expect(open(file).all("SELECT * FROM writes")).toEqual([]);
});

test("a file of version 1 gives back the room of deleted rows, the second time too", () => {
  const file = newFile();
  const released = new sqlite.Database(file);
  released.exec(`${MIGRATIONS[0]}; PRAGMA user_version = 1`);
  released.close();
  const database = open(file);
  keyValueStore(database, "kept").set(1);
  for (const _ of [1, 2]) {
    keyValueStore(database, "large").set("x".repeat(2e6));
    keyValueStore(database, "large").set(undefined);
    database.shrink();
    expect(statSync(file).size + statSync(`${file}-wal`).size).toBeLessThan(300_000);
  }
  expect(keyValueStore(database, "kept").get()).toBe(1);
});

test("on a full disk an agent is told so, and with room again all goes on and the log is whole", async () => {
  const { services, connect } = await startShowroom({ company: tinyCompany() });
  const { activity, database } = services;
  const agent = await connect();
  await agent.call("count_records", { form: "ORDERS" });
  const underWay = activity.begin({ ...activity.detail(1), tool: "get_record" });

  const free = fillDisk();
  activity.update(underWay, { status: "done" });
  expect(await agent.fail("count_records", { form: "ORDERS" })).toMatchObject({
    kind: "storage_failed",
    message: expect.stringContaining("the disk is full"),
  });
  expect(database.problem()?.kind).toBe("storage_failed");

  free();
  expect(database.problem()).toBeUndefined();
  await agent.call("count_records", { form: "ORDERS" });
  expect(activity.page().calls.map(({ status }) => status)).toEqual(["done", "done", "done"]);
});
