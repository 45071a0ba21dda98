import { expect, test } from "vitest";
import { CUSTOMER, startWriting } from "@/testing/writing";
import { journalCsv } from "./journal-csv";

test("entries are numbered with no gap, however often each was saved on its way", async () => {
  const { auto, services } = await startWriting();
  for (const PHONE of ["1", "2", "3"])
    await auto.write("update_record", { ...CUSTOMER, values: { PHONE }, dry_run: false });
  const csv = await new Response(journalCsv(services.writes.page, {})).text();
  expect(csv.match(/^\d+/gm)).toEqual(["3", "2", "1"]);
});
