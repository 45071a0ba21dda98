import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import * as z from "zod";
import { reader } from "@/testing/books";
import { BUSINESSES, SMALL } from "@/testing/demo-company";
import { createCompany } from "../simulated-company";
import { findBusiness, shippedBusinesses } from "./find";
import { readBusiness } from "./read";
import { businessSchema } from "./schema";

const folder = mkdtempSync(join(tmpdir(), "business-"));
const PLASTICS = readFileSync("demos/businesses/plastics.yaml", "utf8");

afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string) {
  writeFileSync(join(folder, "own.yaml"), text);
  return readBusiness(findBusiness(join(folder, "own.yaml")).file);
}

// After a change to the schema, run this file with --update.
test("the shipped JSON Schema is the one that businesses are checked by", async () => {
  const json = JSON.stringify(z.toJSONSchema(businessSchema, { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot("../../../demos/businesses/business.schema.json");
});

test("a business is found by its name, and a wrong name gets the list", () => {
  expect(shippedBusinesses().sort()).toEqual(BUSINESSES.toSorted());
  expect(() => findBusiness("fod")).toThrow(
    expect.objectContaining({ hint: expect.stringContaining("food, plastics") }),
  );
});

test.each([
  ["country: IL", "country: FR", /line 6: country: .*"IL"\|"US"/],
  ["order_value:", "order_valeu:", /line 10: sales.order_valeu: is not known here/],
  ["R-300: 1 }", "R-399: 1 }", /line \d+: families\[3\].*R-399.*is the code of no part/],
  ["R-300: 1 }", "P-400: 1 }", /is made of this part itself/],
  ["buys: [דליים,", "buys: [דלי,", /groups\[0\].buys\[0\]: is the name of no family/],
  ["[3.6, 5.9, 9.4]", "[3.6, 5.9]", /has 2 prices for 3 sizes/],
  [/$/, "parts:\n  - { name: a, code: 007 }", /parts\[0\].code: must be text: put it in quotes/],
  [/$/, "parts:\n  - { code: a }", /parts\[0\].name: is required/],
  [
    /$/,
    "customers:\n  - { name: a, code: x }\n  - { name: b, code: x }",
    /customers\[1\].code: x is the code of an earlier row/,
  ],
])("a file with %s changed to %s is refused with its line and the cause", (from, to, message) => {
  expect(() => read(PLASTICS.replace(from, to))).toThrow(message);
});

test("listed rows keep what was given, get the rest, and replace the invented ones", () => {
  const business = read(`${PLASTICS}
parts:
  - { name: בורג "6, code: "007", price: 1250.5, cost: 900, unit: ק"ג, vendor: ספק חדש, minimum: 12 }
  - { name: אום }
  - { name: דסקית, code: P-100 }
customers:
  - { name: לקוח א, code: "10001", credit_limit: 123000, phone: 03-5550000, story: customer }
  - { name: לקוח ב }
vendors:
  - { name: ספק ותיק }
`);
  const { rows } = reader(createCompany({ business, today: "2026-03-15", size: SMALL }));
  expect(rows("LOGPART")).toMatchObject([
    { PARTNAME: "007", PARTDES: 'בורג "6', BASEPLPRICE: 1250.5, COST: 900, UNITNAME: 'ק"ג', SUPDES: "ספק חדש" },
    { PARTNAME: "P-101", PARTDES: "אום", SUPDES: "ספק ותיק" },
    { PARTNAME: "P-100" },
  ]);
  expect(rows("PRDPART")[0].INVLEVEL).toBe(12);
  expect(rows("CUSTOMERS")).toMatchObject([
    { CUSTNAME: "10001", CUSTDES: "לקוח א", MAX_CREDIT: 123_000, PHONE: "03-5550000" },
    { CUSTNAME: "10002", PHONE: null, ADDRESS: null },
  ]);
  expect(rows("SUPPLIERS").map(({ SUPDES }) => SUPDES)).toEqual(["ספק ותיק", "ספק חדש"]);
});
