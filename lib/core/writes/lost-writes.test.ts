import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCompany } from "@/lib/simulator/state-file";
import { scratchDir } from "@/testing/scratch";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { markLostWrites } from "./lost-writes";

test.each([
  ["is whole", (text) => text, undefined, []],
  ["was deleted", () => undefined, "missing", ["y", "x"]],
  ["lost its last line", (text) => text.slice(0, text.lastIndexOf("\n")), "missing", ["y"]],
  ["was cut in its last line", (text) => text.slice(0, -20), "missing", ["y"]],
  ["is junk", () => "junk", "damaged", ["y", "x"]],
  ["is of another schema", (text) => text.replace('"schema":"', '"schema":"0'), "other_schema", ["y", "x"]],
])("when the simulator's file %s, the journal marks just what is gone", async (_, damage, cause, gone) => {
  const file = join(scratchDir(), "simulator.jsonl");
  const open = () => openCompany(file, () => tinyCompany(), "2026-01-01");
  const { company, onSaved } = open();
  const { simulator, services, connect } = await startShowroom(
    { company },
    { env: { SHOWROOM_TOKEN_AUTOMATION: "token" } },
  );
  simulator.onSaved = onSaved;
  const agent = await connect("token");
  for (const PARTNAME of ["x", "y"])
    await agent.call("create_record", { form: "PARTS", values: { PARTNAME }, dry_run: false });
  const left = damage(readFileSync(file, "utf8"));
  if (left === undefined) rmSync(file);
  else writeFileSync(file, left);

  expect(markLostWrites(services.database, open().restored)?.cause).toBe(cause);
  const marked = services.writes.page({}).writes.filter(({ erased }) => erased);
  expect(marked.map(({ key }) => key.PARTNAME)).toEqual(gone);
  expect(markLostWrites(services.database, open().restored)).toBeUndefined();
});
