import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { writeWorkbook } from "@/lib/features/forms/export/workbook";
import { toSheet } from "./sheet";

test("a result's text stays text in Excel, and its numbers and dates do not", async () => {
  const types = {
    constructor: "text",
    "=A1": "text",
    month: "month",
    day: "date",
    total: "money",
    share: "percent",
    late: "boolean",
  };
  const columns = Object.entries(types).map(([name, type]) => ({ name, type, label: { he: name, en: name } }));
  const rows = [["007", "=1+1", "2026-03", "2026-03-15", -1250.55, 12.5, true]];
  const file = await writeWorkbook({
    ...toSheet({ columns, rows, totals: { total: -1250.55 } }, (yes) => (yes ? "Yes" : "No")),
    title: "Debts",
    language: "en",
    totalsLabel: "Total",
    about: { title: "About", facts: [] },
  });
  const [{ data }] = await readExcelFile(Buffer.from(await file.arrayBuffer()));
  expect(data[0]).toEqual(["constructor", "=A1", "month", "day", "total", "share (%)", "late"]);
  expect(data[1]).toEqual(["007", "=1+1", "2026-03", new Date("2026-03-15"), -1250.55, 12.5, "Yes"]);
  expect(data.at(-1)).toEqual(["Total", null, null, null, -1250.55, null, null]);
});
