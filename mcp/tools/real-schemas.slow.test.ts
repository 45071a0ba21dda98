import { expect, test } from "vitest";
import { createGeneratedCompany } from "@/testing/demo-company";
import { realData } from "@/testing/real-data";
import { startShowroom } from "@/testing/showroom";

test.for([
  ["v23.1-hebrew.csdl.json", 8],
  ["v2016-full.edmx.xml", 1491],
  ["sandbox-size.edmx.xml", 1491],
])("every form of %s can be described and read", { timeout: 600_000 }, async ([file, forms], context) => {
  const company = createGeneratedCompany(realData(context, `metadata/${file}`), { today: "2026-05-01" });
  const { connect, services } = await startShowroom({ company });
  const agent = await connect();
  await services.catalog.refresh();
  expect(company.schema.sets.size).toBe(forms);
  for (const [form, type] of company.schema.sets) {
    const described = await agent.call("describe_form", { form });
    const { fields, key, warnings } = described;
    const unfitted =
      warnings
        .find((text) => text.includes("did not fit"))
        ?.split(": ")[1]
        .split(" ") ?? [];
    expect([...fields.map(({ name }) => name), ...unfitted.filter((name) => !name.endsWith("_SUBFORM"))]).toEqual(
      company.schema.type(type).columns.map(({ name }) => name),
    );
    expect(JSON.stringify(described).length, form).toBeLessThanOrEqual(35_000);
    const [row] = (await agent.call("query_records", { form, limit: 2 })).rows;
    expect(row, form).toBeDefined();
    if (key.length < 2) continue;
    const { record } = await agent.call("get_record", {
      form,
      key: Object.fromEntries(key.map((name) => [name, row[name]])),
    });
    expect(record).toMatchObject(row);
  }
});
