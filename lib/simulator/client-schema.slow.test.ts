import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Value } from "@/lib/core/catalog/address";
import type { Column } from "@/lib/core/catalog/schema";
import { createGeneratedCompany, SMALL } from "@/testing/demo-company";
import { serve } from "@/testing/raw-odata";

const REAL_DATA = process.env.SHOWROOM_REAL_DATA;
const today = "2026-03-15";

function fits({ type, maxLength = Infinity, precision, scale = 0 }: Column, value: Value) {
  if (type === "text") return value === null || String(value).length <= maxLength;
  if (type.startsWith("date")) return value === null || !Number.isNaN(Date.parse(String(value)));
  return (
    Number(Number(value).toFixed(scale)) === value &&
    (!precision || Number(value) < 10 ** Math.max(precision - scale, 0))
  );
}

function literal({ type }: Column, value: Value) {
  return encodeURIComponent(type === "text" ? `'${String(value).replaceAll("'", "''")}'` : String(value));
}

describe.skipIf(!REAL_DATA)("real schemas (need SHOWROOM_REAL_DATA)", () => {
  test.each([
    ["v2016-full.edmx.xml", 1491],
    ["sandbox-size.edmx.xml", 1491],
    ["v23.1-hebrew.csdl.json", 8],
  ])("every form of %s gives rows that fit, by list and by key, with its subforms", async (file, forms) => {
    const company = createGeneratedCompany(readFileSync(`${REAL_DATA}/metadata/${file}`, "utf8"), {
      today,
      size: SMALL,
    });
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
