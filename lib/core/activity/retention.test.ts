import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "@/lib/core/store/database";
import { scratchDir } from "@/testing/scratch";
import { openActivityLog } from "./log";
import { keepActivityFor } from "./retention";

const DAY_MS = 86_400_000;

function openLog() {
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  const folder = scratchDir();
  const database = openDatabase(join(folder, "log.db"));
  onTestFinished(() => {
    vi.useRealTimers();
    database.close();
  });
  const log = openActivityLog(database);
  const call = (text: string) => {
    const sentence = { he: text, en: text };
    const begun = log.begin({
      tool: "get_record",
      holder: "Dana",
      role: "reader",
      client: "",
      sentence,
      arguments: {},
    });
    return log.update(begun, { status: "done", result: { text } });
  };
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => join(folder, name))
      .flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : []))
      .join("");
  return { database, log, call, onDisk };
}

test("older calls and ended runs leave the log and the disk, and newer ones stay", () => {
  const { database, log, call, onDisk } = openLog();
  call("an-old-secret");
  log.startRun();
  vi.advanceTimersByTime(2 * DAY_MS);
  const kept = call("a-new-call");
  vi.advanceTimersByTime(6 * DAY_MS);
  expect(onDisk()).toContain("an-old-secret");

  keepActivityFor(database, 7);
  expect(log.page().calls.map(({ id }) => id)).toEqual([kept.id]);
  expect(log.page().runs.map(({ id }) => id)).toEqual([kept.run]);
  expect(onDisk()).not.toContain("an-old-secret");
  expect(onDisk()).toContain("a-new-call");
});

test("a page of rows takes little room, and erasing gives it back", () => {
  const { database, log, call, onDisk } = openLog();
  const rows = Array.from({ length: 50 }, (_, row) => ({ ORDNAME: `SO${row}`, CDES: "אבי חומרי בניין".repeat(10) }));
  const empty = onDisk().length;
  for (let count = 0; count < 200; count++) log.update(call("query"), { result: { rows } });
  database.get("PRAGMA wal_checkpoint(TRUNCATE)");
  expect(log.detail(1).result).toEqual({ rows });
  expect((onDisk().length - empty) / 200).toBeLessThan(2000);
  const full = onDisk().length;
  vi.advanceTimersByTime(2 * DAY_MS);
  keepActivityFor(database, 1);
  expect(onDisk().length).toBeLessThan(full - 100_000);
});

test("a server that keeps running erases calls as they age, and goes on logging", () => {
  const { database, log, call } = openLog();
  keepActivityFor(database, 1);
  const first = call("first");
  vi.advanceTimersByTime(DAY_MS);
  expect(log.detail(first.id)).toBeDefined();
  vi.advanceTimersByTime(DAY_MS / 12);
  expect(log.page().calls).toEqual([]);
  expect(call("second").id).toBeGreaterThan(first.id);
});
