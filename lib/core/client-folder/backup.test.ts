import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { packBackup, readBackup, unpackBackup } from "./backup";
import { prepareUnpacked, replacedDir, stagingDir, swapInStaged } from "./restore";
import { snapshotClosed, withDatabase } from "./snapshot";

const holders = (dir) =>
  withDatabase(dir, ({ all }) => all("SELECT holder FROM tokens WHERE revoked_at IS NULL")).map(({ holder }) => holder);

function addToken(dir, holder) {
  const sql = "INSERT INTO tokens (id, hash, holder, role, created_at) VALUES (?1, ?1, ?1, 'sales', '')";
  withDatabase(dir, ({ run }) => run(sql, holder));
}

async function backedUp() {
  const dir = scratchDir();
  for (const holder of ["Dana", "Yossi"]) addToken(dir, holder);
  writeFileSync(join(dir, "simulator.jsonl"), "then");
  return { dir, bytes: await packBackup(dir, { erp: "the simulator" }, snapshotClosed) };
}

function restore(dir, bytes) {
  mkdirSync(stagingDir(dir, "1"));
  unpackBackup(readBackup("b.zip", bytes), stagingDir(dir, "1"));
  prepareUnpacked(stagingDir(dir, "1"), { keepTokens: true });
  return swapInStaged(dir, "1");
}

test("a restore brings back no token that was revoked since, keeps the login, and can be undone", async () => {
  const { dir, bytes } = await backedUp();
  withDatabase(dir, ({ run }) => run("UPDATE tokens SET revoked_at = 'since' WHERE holder = 'Yossi'"));
  addToken(dir, "Later");
  writeFileSync(join(dir, "simulator.jsonl"), "now");
  writeFileSync(join(dir, "login.env"), "mine");
  const texts = () => ["simulator.jsonl", "login.env"].map((name) => readFileSync(join(dir, name), "utf8"));

  const undo = restore(dir, bytes);
  expect([holders(dir), texts()]).toEqual([["Dana"], ["then", "mine"]]);
  undo();
  expect([holders(dir), texts()]).toEqual([
    ["Dana", "Later"],
    ["now", "mine"],
  ]);
});

test("a damaged database is replaced, and kept", async () => {
  const { dir, bytes } = await backedUp();
  writeFileSync(join(dir, "showroom.db"), "junk");
  restore(dir, bytes);
  expect(holders(dir)).toEqual(["Dana", "Yossi"]);
  expect(readFileSync(join(replacedDir(dir, "1"), "showroom.db"), "utf8")).toBe("junk");
});

test("a file that is cut, changed, newer, or names a place outside its folder is refused", async () => {
  const { bytes } = await backedUp();
  const entries = unzipSync(bytes);
  const index = JSON.parse(Buffer.from(entries["showroom-backup.json"]).toString());
  const rezip = (files, changes = {}) =>
    zipSync({ ...entries, ...files, "showroom-backup.json": strToU8(JSON.stringify({ ...index, ...changes })) });
  const hash = createHash("sha256").update("x").digest("hex");
  const holding = (path) => rezip({ [path]: strToU8("x") }, { files: { [path]: hash } });

  expect(Object.keys(readBackup("b.zip", holding("scenarios/תרחיש.yaml")).files)).toEqual(["scenarios/תרחיש.yaml"]);
  for (const wrong of [bytes.subarray(0, bytes.length / 2), strToU8("hello"), zipSync({ "a.txt": strToU8("a") })])
    expect(() => readBackup("b.zip", wrong)).toThrow(/^b.zip is not a client’s file/);
  expect(() => readBackup("b.zip", rezip({}, { version: 2 }))).toThrow(/newer/);
  expect(() => readBackup("b.zip", rezip({ "simulator.jsonl": strToU8("edited") }))).toThrow(/damaged/);
  for (const path of ["../out", "/out", "a/../../out", "..\\out", "C:out", "login.env", "running/1.json"])
    expect(() => readBackup("b.zip", holding(path)), path).toThrow(/damaged/);
});
