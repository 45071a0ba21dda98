import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Value } from "@/lib/catalog/address";
import type { Column } from "@/lib/catalog/schema";
import { serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";
import { createGeneratedCompany } from "./generated-company";

const REAL_DATA = process.env.SHOWROOM_REAL_DATA;
const today = "2026-03-15";
const small = tinyCompany().metadata("he").body;

function fits({ type, maxLength = Infinity, precision, scale = 0 }: Column, value: Value) {
  if (type === "text") return value === null || String(value).length <= maxLength;
  if (type.startsWith("date")) return String(value).slice(0, 10) <= today && !Number.isNaN(Date.parse(String(value)));
  return (
    Number(Number(value).toFixed(scale)) === value &&
    (!precision || Number(value) < 10 ** Math.max(precision - scale, 0))
  );
}

function literal({ type }: Column, value: Value) {
  return encodeURIComponent(type === "text" ? `'${value}'` : String(value));
}

test("rows are the same whatever was read before them, and with a byte-order mark", async () => {
  const first = await serve({}, createGeneratedCompany(small, { today }));
  const second = await serve({}, createGeneratedCompany(`\uFEFF${small}`, { today }));
  await second.get("ORDERS?$orderby=ORDNAME desc&$top=2&$expand=ORDERITEMS_SUBFORM");
  const path = "ORDERS?$expand=ORDERITEMS_SUBFORM,UNDEFINED_SUBFORM";
  const { value } = (await first.get(path)).json();
  expect(value[0].ORDERITEMS_SUBFORM).not.toHaveLength(0);
  expect((await second.get(path)).json().value).toEqual(value);
});

test("a flag is set on some rows and blank on others", async () => {
  const { column } = await serve({}, createGeneratedCompany(small, { today }));
  expect(new Set(await column("BOOLCLOSED", "ORDERS"))).toEqual(new Set(["Y", null]));
});

test("a new row gets the next number, and no generated children", async () => {
  const { send, column } = await serve({}, createGeneratedCompany(small, { today }));
  const count = (await column("ORD", "ORDERS")).length;
  const { ORDNAME } = (await send("POST", "ORDERS", { CUSTNAME: "C1" })).json();
  expect(ORDNAME).toBe(`O${1001 + count}`);
  expect(await column("KLINE", `ORDERS('${ORDNAME}')/ORDERITEMS_SUBFORM`)).toEqual([]);
});

describe.skipIf(!REAL_DATA)("real schemas (need SHOWROOM_REAL_DATA)", () => {
  test.each([
    ["v2016-full.edmx.xml", 1491],
    ["sandbox-size.edmx.xml", 1491],
    ["v23.1-hebrew.csdl.json", 8],
  ])("every form of %s gives rows that fit, by list and by key, with its subforms", async (file, forms) => {
    const company = createGeneratedCompany(readFileSync(`${REAL_DATA}/metadata/${file}`, "utf8"), { today });
    const { get } = await serve({}, company);
    expect(company.schema.sets.size).toBe(forms);
    for (const [form, typeName] of company.schema.sets) {
      const { columns = [], key = [], links = [] } = company.schema.type(typeName) ?? {};
      const rows: Record<string, Value>[] = (await get(form)).json().value;
      expect(rows.length, form).toBeGreaterThan(0);
      expect(
        columns.filter((column) => rows.some((row) => !fits(column, row[column.name] ?? null))),
        form,
      ).toEqual([]);
      if (key.length === 0) continue;
      const parts = columns.filter(({ name }) => key.includes(name));
      const keys = rows.map((row) =>
        parts.map((part) => `${part.name}=${literal(part, row[part.name] ?? null)}`).join(),
      );
      expect(new Set(keys).size, form).toBe(rows.length);
      const expand = links.length > 0 ? `?$expand=${links.map(({ property }) => property)}` : "";
      expect((await get(`${form}(${keys.at(-1)})${expand}`)).json(), form).toMatchObject(rows.at(-1) ?? {});
    }
  });
});
