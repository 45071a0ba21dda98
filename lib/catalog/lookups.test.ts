import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createDemoCompany } from "@/lib/simulator/demo/demo-company";
import { startShowroom } from "@/testing/showroom";
import { createCatalog } from "./catalog";
import { formAt } from "./locate";
import { lookupsOf } from "./lookups";
import { parseSchema } from "./parse-schema";

function links(catalog, ...path) {
  const form = formAt(catalog, { form: path.pop(), parents: path.map((name) => ({ form: name })) });
  const entries = Object.entries(lookupsOf(catalog, form));
  return Object.fromEntries(entries.map(([field, { form, code, name }]) => [field, `${form} ${code} ${name}`]));
}

test("a field is linked to the form whose key it names, unless a correction says otherwise", async () => {
  const { services } = await startShowroom({ company: createDemoCompany({ today: "2026-03-15" }) });
  const catalog = await services.catalog.get();
  const order = links(catalog, "ORDERS");
  expect(order).toMatchObject({
    CUSTNAME: "CUSTOMERS CUSTNAME CUSTDES",
    PAYCODE: "PAY PAYCODE PAYDES",
    CODE: "CURRENCIES CODE NAME",
    ORDSTATUSDES: "ORDSTATUS ORDSTATUSDES undefined",
  });
  expect(order).not.toHaveProperty("ORDNAME");
  expect(order).not.toHaveProperty("NAME");
  expect(links(catalog, "PORDERS")).not.toHaveProperty("ORDNAME");
  expect(links(catalog, "CUSTOMERS").MCUSTNAME).toBe("CUSTOMERS CUSTNAME CUSTDES");
  expect(links(catalog, "LOGPART", "PARTBALANCE")).not.toHaveProperty("CUSTNAME");
});

const realSchema = `${process.env.SHOWROOM_REAL_DATA}/metadata/v2016-full.edmx.xml`;

test.skipIf(!existsSync(realSchema))("a real schema's shared key names lead to the right form (needs SHOWROOM_REAL_DATA)", async () => {
  const catalog = createCatalog(await parseSchema(readFileSync(realSchema, "utf8")));
  expect(links(catalog, "ORDERS")).toMatchObject({ CUSTNAME: "CUSTOMERS CUSTNAME CUSTDES", CODE: "CURRENCIES CODE NAME" });
  expect(links(catalog, "ORDERS", "ORDERITEMS").PARTNAME).toBe("LOGPART PARTNAME PARTDES");
  expect(links(catalog, "CALLTYPES")).not.toHaveProperty("CODE");
  console.log(links(catalog, "ORDERS"), links(catalog, "ORDERS", "ORDERITEMS"), links(catalog, "CUSTOMERS"));
});
