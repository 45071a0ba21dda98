import { join } from "node:path";
import { expect, test } from "vitest";
import { openDatabase } from "@/lib/store/database";
import { scratchDir } from "@/testing/scratch";
import { createChanges } from "./changes";
import { openActivityLog } from "./log";
import { eventStream } from "./stream";

const CALL = {
  tool: "get_record",
  holder: "Dana",
  role: "reader",
  client: "test",
  sentence: { he: "א", en: "a" },
  arguments: {},
};

test("a restart keeps every call, and shows one that was running as interrupted", () => {
  const file = join(scratchDir(), "log.db");
  const before = openDatabase(file);
  const log = openActivityLog(before);
  log.update(log.begin(CALL), { status: "done", result: { a: 1 } });
  log.begin(CALL);
  const revision = log.revision();
  before.close();

  const after = openDatabase(file);
  const reopened = openActivityLog(after);
  expect(reopened.page().calls.map(({ status }) => status)).toEqual(["done", "interrupted"]);
  expect(reopened.detail(1).result).toEqual({ a: 1 });
  expect(reopened.changedAfter(revision).map(({ id }) => id)).toEqual([2]);
  after.close();
});

test("a stream resumed from a revision sends what was missed and then what follows, each once", async () => {
  const database = openDatabase(join(scratchDir(), "log.db"));
  const log = openActivityLog(database);
  const { revision } = log.begin(CALL);
  for (let missed = 0; missed < 250; missed++) log.begin(CALL);

  const ids = [];
  for await (const chunk of eventStream(log, createChanges(), revision).pipeThrough(new TextDecoderStream())) {
    ids.push(...[...chunk.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data).id));
    if (ids.length === 251) break;
    if (ids.length === 250) log.begin(CALL);
  }
  expect(ids).toEqual(Array.from({ length: 251 }, (_, index) => index + 2));
  expect(log.page()).toMatchObject({ hasOlder: true });
  expect(log.page(3).calls.map(({ id }) => id)).toEqual([1, 2]);
  database.close();
});
