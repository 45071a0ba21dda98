import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { expect, test, vi } from "vitest";
import { safeFileName } from "./file-name";
import { writeWorkbook } from "./workbook";

const field = (name, type) => ({ name, type, label: { he: name, en: name } });
const fields = [field("CODE", "text"), field("PRICE", "decimal"), field("DAY", "date"), field("AT", "datetime")];

async function exported(rows, options = {}) {
  const about = { title: "About", facts: [["Condition", "=1+1"]] };
  const file = await writeWorkbook({ title: "Orders", language: "en", fields, rows, about, ...options });
  return readExcelFile(Buffer.from(await file.arrayBuffer()));
}

test("numbers and days keep their types, and a day stays the same day in any zone", async () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  const row = { CODE: "007", PRICE: -1250.5, DAY: "2026-05-01T00:00:00+03:00", AT: "2026-01-15T06:00:00+02:00" };
  const [{ data }] = await exported([row, { CODE: "A" }]);
  vi.unstubAllEnvs();
  expect(data.slice(1)).toEqual([
    ["007", -1250.5, new Date("2026-05-01T00:00:00Z"), new Date("2026-01-15T06:00:00Z")],
    ["A", null, null, null],
  ]);
});

test("text that looks like a formula or markup stays that text", async () => {
  const texts = ['=HYPERLINK("x")', "+972-3", "-5", "@SUM(A1)", 'בע"מ <b> & co', "__proto__", "constructor"];
  const [{ data }, about] = await exported(texts.map((CODE) => ({ CODE })));
  expect(data.slice(1).map(([text]) => text)).toEqual(texts);
  expect(about.data).toEqual([["Condition", "=1+1"]]);
});

test("a partial export says so above its headings", async () => {
  const [{ data }] = await exported([{ CODE: "A" }], { warning: "Partial" });
  expect(data.map(([first]) => first)).toEqual(["Partial", "CODE", "A"]);
});

test("a title that Excel would refuse is made to fit", async () => {
  const [{ sheet }] = await exported([], { title: "Limited Access/API Forms: [all] of them" });
  expect(sheet).toBe("Limited Access API Forms   all ");
});

test("a file's name cannot leave its folder or disguise its extension", () => {
  expect(safeFileName("../../run", ".sh")).toBe("_.._run.sh");
  expect(safeFileName("bill\u202Efdp", "exe")).toBe("billfdp.exe");
  expect(safeFileName("מפרט.PDF", "pdf")).toBe("מפרט.PDF");
});

test("a wide sheet prints on its side and one page wide, unless it could then not be read", async () => {
  async function printing(count: number) {
    const about = { title: "About", facts: [] };
    const file = await writeWorkbook({
      title: "A",
      language: "he",
      fields: Array(count).fill(fields[0]),
      rows: [],
      about,
    });
    const xml = strFromU8(unzipSync(new Uint8Array(await file.arrayBuffer()))["xl/worksheets/sheet1.xml"]);
    return /fitToPage="(\d)".*<sheetData.*orientation="(\w+)"/s.exec(xml).slice(1);
  }
  expect(await Promise.all([3, 12, 60].map(printing))).toEqual([
    ["1", "portrait"],
    ["1", "landscape"],
    ["0", "landscape"],
  ]);
});
