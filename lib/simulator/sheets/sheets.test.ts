import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { afterAll, describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { createCatalog } from "@/lib/core/catalog/catalog";
import { LANGUAGES } from "@/lib/core/text/language";
import { writeWorkbook } from "@/lib/features/forms/export/workbook";
import { seeded } from "@/lib/simulator/erp/random";
import { expectBalancedBooks, reader } from "@/testing/books";
import { BUSINESSES, createDemoCompany, SMALL } from "@/testing/demo-company";
import { sample } from "@/testing/sample";
import { readBusiness } from "../business/read";
import { createCompany } from "../simulated-company";
import { makeBusinessFile } from "./business-file";
import type { ListName } from "./fields";
import { findLayout } from "./layout";
import { describeNote } from "./notes";
import { type ReadOptions, readRows } from "./rows";
import { readTables } from "./tables";

const today = "2026-03-15";
const folder = mkdtempSync(join(tmpdir(), "sheets-"));

afterAll(() => rmSync(folder, { recursive: true }));

async function read(list: ListName, content: string | Uint8Array | Blob, options: Partial<ReadOptions> = {}) {
  const file = content instanceof Blob ? "list.xlsx" : "list.csv";
  const bytes = Buffer.from(await new Blob([content as BlobPart]).arrayBuffer());
  return readRows(findLayout(list, file, await readTables(file, bytes)), { currency: "ILS", ...options });
}

function workbook(tabs: Record<string, (string | number | null)[][]>) {
  return writeExcelFile(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBlob();
}

describe("a sheet as people have it gives the same rows", () => {
  const tabbed = 'מקט\tתיאור\tמחיר\r\n007\tצינור 1/2"\t1250.5\r\n8\tברז, כפול\t3\r\n';
  test.each([
    ["plain", 'SKU,Description,Price\n007,"צינור 1/2""",1250.5\n8,"ברז, כפול",3'],
    [
      "a title, gaps and totals",
      'פריטים\n\nמק״ט;שם הפריט;מחיר (₪)\n007;צינור 1/2";₪ 1,250.50\n;;\n8;ברז, כפול;3\n;סה"כ;1,253.50',
    ],
    ["decimal commas", '\uFEFFsep=;\rPrice;Item #;Item\r1.250,5;="007";צינור 1/2"\r3,00 ש"ח;8;\u200Fברז,\u00A0כפול \r'],
    [
      "pages",
      'PARTNAME|PARTDES|BASEPLPRICE\n007|צינור 1/2"|１ 250.50\n---|---|---\nPARTNAME|PARTDES|BASEPLPRICE\n8|ברז, כפול|3\n\nעמוד 2',
    ],
    ["UTF-16", Buffer.from(`\uFEFF${tabbed}`, "utf16le")],
    [
      "Excel",
      workbook({
        Notes: [["Hello"]],
        Sheet2: [
          ["מחירון"],
          [null, "פריט", "תאור", "מחיר"],
          [null, "007", 'צינור 1/2"', 1250.5],
          [null, 8, "ברז, כפול", "3"],
        ],
      }),
    ],
  ])("%s", async (_, content) => {
    expect((await read("parts", await content)).rows).toEqual([
      { code: "007", name: 'צינור 1/2"', price: 1250.5 },
      { code: "8", name: "ברז, כפול", price: 3 },
    ]);
  });
});

test("a lone column of names keeps its commas, and a name that begins like a total", async () => {
  const { rows } = await read("vendors", "Vendors\n\nName\nTotal Tools\nAcme, Inc.");
  expect(rows).toEqual([{ name: "Total Tools" }, { name: "Acme, Inc." }]);
});

test("what is changed or left out is said, by its row", async () => {
  const { rows, notes } = await read(
    "parts",
    `Code,Name,Price,Unit
1,Total Station,$5,each
1,Total Station,5,
1,Other,call us,
${"9".repeat(23)},${"x".repeat(70)},-4,
7.29E+12,Rounded,0,
5,,1,
Total,,6,`,
  );
  expect(rows).toEqual([
    { code: "1", name: "Total Station", price: 5, unit: "ea" },
    { name: "Other" },
    { name: "x".repeat(59) },
    { name: "Rounded" },
  ]);
  expect(notes.map(({ kind, field = "", rows: at }) => `${at} ${kind} ${field}`.trim()).sort()).toEqual([
    "2 currency price",
    "2 shortened unit",
    "3 repeated",
    "4 codeTaken",
    "4 notNumber price",
    "5 outOfRange price",
    "5 shortened name",
    "5 tooLong code",
    "6 spoiled code",
    "7 noName",
    "8 total",
  ]);
  expect(notes.map(describeNote)[0]).toEqual({
    en: "Row 8: left out as a total (Total 6).",
    he: "שורה 8: שורת סיכום, לא נקלטה (Total 6).",
  });
});

test.each([
  [Buffer.from([0xf9, 0xed, 0x0a, 0xe1, 0xf8, 0xe6]), /not UTF-8 text, in row 1.*Windows-1255/],
  [Buffer.from("Name\ncaf\xe9", "latin1"), /not UTF-8 text, in row 2/],
  ["Name\n???? ???", /row 2: the name is only question marks/],
  ['Name,Price\na,1\n"b,2\nc,3', /row 3: a quote mark/],
  ["Name,Price\nBolt,1,250.50", /row 2 has more cells/],
  ["Name;Price\nBolt;1,250", /row 2: 1,250 could be 1250 or 1.25/],
  ["Bolt,3\nNut,4", /no column of names; it begins with "Bolt"/],
  ["Name,Price\n", /no row with a name/],
  ["\n", /is empty/],
  [new Blob(["Name\nBolt"]), /cannot be read as an .xlsx/],
])("a sheet that cannot be read with certainty is refused by its cause: %#", async (content, message) => {
  await expect(read("parts", content)).rejects.toThrow(message);
});

test("an ambiguous amount is settled by the others, or by the person", async () => {
  const prices = async (...given: Parameters<typeof read>) => (await read(...given)).rows.map(({ price }) => price);
  expect(await prices("parts", "Name;Price\na;1,250\nb;2,5")).toEqual([1.25, 2.5]);
  expect(await prices("parts", "Name;Price\na;1,250\nb;2.5")).toEqual([1250, 2.5]);
  expect(await prices("parts", "Name;Price\na;1.250", { decimalMark: "comma" })).toEqual([1250]);
});

test("each list is found in a workbook of several, and two that fit are named", async () => {
  const parts = [
    ["Name", "Price", "Vendor"],
    ["Bolt", 3, "Acme"],
  ];
  const book = await workbook({ A: parts, B: [["Vendor Name"], ["Zed"]], לקוחות: [["Name"], ["Cohen"]] });
  expect((await read("parts", book)).rows).toEqual([{ name: "Bolt", price: 3, vendor: "Acme" }]);
  expect((await read("vendors", book)).rows).toEqual([{ name: "Zed" }]);
  expect((await read("customers", book)).rows).toEqual([{ name: "Cohen" }]);
  await expect(read("parts", await workbook({ Old: parts, New: parts }))).rejects.toThrow('"Old" and "New"');
});

test.each(LANGUAGES)("an export of every column under Priority's labels is read, in %s", async (language) => {
  const company = createDemoCompany({ today, size: SMALL });
  const catalog = createCatalog(company.schema);
  for (const [list, form, columns] of [
    [
      "parts",
      "LOGPART",
      { code: "PARTNAME", name: "PARTDES", price: "BASEPLPRICE", cost: "COST", family: "FAMILYDES" },
    ],
    ["customers", "CUSTOMERS", { code: "CUSTNAME", name: "CUSTDES", town: "STATEA", phone: "PHONE" }],
    ["vendors", "SUPPLIERS", { code: "SUPNAME", name: "SUPDES", address: "ADDRESS", tax_number: "COMPNUM" }],
  ] as const) {
    const rows = reader(company).rows(form).slice(0, 5);
    const about = { title: "About", facts: [["Company", "Afikim"]] as [string, string][] };
    const { fields, title } = catalog.form(form);
    const book = await writeWorkbook({ title: title[language], language, fields, rows, about, warning: "Cut short" });
    expect((await read(list, book)).rows).toMatchObject(
      rows.map((row) => Object.fromEntries(Object.entries(columns).map(([field, column]) => [field, row[column]]))),
    );
  }
});

const NAMES = [
  'כהן ובניו בע"מ',
  "=1+1",
  "null",
  "a: b # c",
  "*star",
  "12",
  "O'Neil; Sons, Inc.",
  "{x}",
  "😀".repeat(40),
];

test.each(Array.from({ length: Number(process.env.SHOWROOM_SEEDS ?? sample(3, 1)) }, (_, seed) => seed))(
  "a business made from random sheets has their rows, and its books balance, seed %i",
  async (seed) => {
    const random = seeded("sheets", seed);
    const maybe = (value: string) => (random.chance(0.6) ? value : "");
    async function sheet(list: ListName, headings: string[], more: () => string[]) {
      const rows = Array.from({ length: random.pick([1, 5, 12, 200]) }, (_, index) => [
        index < NAMES.length ? NAMES[index] : `${random.pick(NAMES)} ${random.int(1, 150)}`,
        maybe(`00${random.int(1, 400)}`),
        ...more(),
      ]);
      const table = [["דוח"], [], ["שם", "קוד", ...headings], ...rows, ['סה"כ']];
      const content = random.chance(0.3)
        ? await workbook({ Sheet1: table })
        : stringify(table, { delimiter: random.pick([",", ";", "\t"]) });
      return (await read(list, content)).rows;
    }
    const own = {
      parts: await sheet("parts", ["מחיר", "עלות", "משפחה", "ספק", "חיי מדף"], () => [
        maybe(random.pick(["0.004", "4.90", "₪ 1,250.50", "98000", "-3", "?"])),
        maybe(random.pick(["0.01", "3", "700.25"])),
        maybe(random.pick(NAMES)),
        maybe(random.pick(NAMES)),
        random.chance(0.1) ? random.pick(["1", "90"]) : "",
      ]),
      customers: await sheet("customers", ["תקרת אשראי"], () => [maybe(random.pick(["1", "250,000.00"]))]),
      vendors: await sheet("vendors", [], () => []),
    };
    const file = join(folder, `${seed}.yaml`);
    writeFileSync(file, makeBusinessFile(`demos/businesses/${random.pick(BUSINESSES)}.yaml`, own, today).text);
    const company = createCompany({ business: readBusiness(file), today, size: SMALL });
    const { rows } = reader(company);

    expect(
      rows("LOGPART")
        .map(({ PARTDES }) => PARTDES)
        .sort(),
    ).toEqual(own.parts.map(({ name }) => name).sort());
    expect(
      rows("CUSTOMERS")
        .map(({ CUSTDES }) => CUSTDES)
        .sort(),
    ).toEqual(own.customers.map(({ name }) => name).sort());
    expectBalancedBooks(company, company.facts().cast.status.cancelled);
  },
  60_000,
);
