import { expect, test } from "vitest";
import { createDemoCompany } from "@/testing/demo-company";
import { realData } from "@/testing/real-data";
import { startShowroom } from "@/testing/showroom";
import { createCatalog } from "./catalog";
import { formAt } from "./locate";
import { findLookups } from "./lookups";
import { parseSchema } from "./parse-schema";

function links(catalog, ...path) {
  const form = formAt(catalog, { form: path.pop(), parents: path.map((name) => ({ form: name })) });
  const entries = Object.entries(findLookups(catalog, form));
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
  expect(findLookups(catalog, catalog.form("ORDERS"))).toMatchObject({
    CUSTNAME: { fills: "CDES" },
    AGENTCODE: { fills: "AGENTNAME" },
    CODE: { fills: undefined },
  });
  expect(order).not.toHaveProperty("ORDNAME");
  expect(order).not.toHaveProperty("NAME");
  expect(links(catalog, "PORDERS")).not.toHaveProperty("ORDNAME");
  expect(links(catalog, "CUSTOMERS").MCUSTNAME).toBe("CUSTOMERS CUSTNAME CUSTDES");
  expect(links(catalog, "LOGPART", "PARTBALANCE")).not.toHaveProperty("CUSTNAME");
});

test("in a real schema, key names that many forms share lead to the right one or to none", async (context) => {
  const catalog = createCatalog(await parseSchema(realData(context, "metadata/v2016-full.edmx.xml")));
  expect(links(catalog, "ORDERS")).toMatchObject({
    CUSTNAME: "CUSTOMERS CUSTNAME CUSTDES",
    CODE: "CURRENCIES CODE NAME",
  });
  expect(links(catalog, "ORDERS", "ORDERITEMS").PARTNAME).toBe("LOGPART PARTNAME PARTDES");
  expect(links(catalog, "CALLTYPES")).not.toHaveProperty("CODE");
  expect(links(catalog, "CUSTOMERS")).not.toHaveProperty("STATE");
});
