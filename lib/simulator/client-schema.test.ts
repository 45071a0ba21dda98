import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectBalancedBooks } from "@/testing/books";
import { createDemoCompany, createGeneratedCompany, SMALL } from "@/testing/demo-company";
import { serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";

const REAL_DATA = process.env.SHOWROOM_REAL_DATA;
const today = "2026-03-15";
// Renamed, so that the form is none of the demo company's.
const small = tinyCompany()
  .metadata("he")
  .body.replaceAll(/\bORDERS\b/g, "JOBS");

test("rows are the same whatever was read before them, and with a byte-order mark", async () => {
  const first = await serve({}, createGeneratedCompany(small, { today, size: SMALL }));
  const second = await serve({}, createGeneratedCompany(`\uFEFF${small}`, { today, size: SMALL }));
  await second.get("JOBS?$orderby=ORDNAME desc&$top=2&$expand=ORDERITEMS_SUBFORM");
  const path = "JOBS?$expand=ORDERITEMS_SUBFORM,UNDEFINED_SUBFORM";
  const { value } = (await first.get(path)).json();
  expect(value[0].ORDERITEMS_SUBFORM).not.toHaveLength(0);
  expect((await second.get(path)).json().value).toEqual(value);
});

test("the forms that hold only filler are named", () => {
  expect(createGeneratedCompany(small, { today, size: SMALL }).facts().fillerForms).toEqual(
    expect.arrayContaining(["JOBS", "PARTS"]),
  );
  expect(createDemoCompany({ today, size: SMALL }).facts().fillerForms).toEqual([]);
});

test("a flag is set on some rows and blank on others", async () => {
  const { column } = await serve({}, createGeneratedCompany(small, { today, size: SMALL }));
  expect(new Set(await column("BOOLCLOSED", "JOBS"))).toEqual(new Set(["Y", null]));
});

test("a new row gets the next number, and no generated children", async () => {
  const { send, column } = await serve({}, createGeneratedCompany(small, { today, size: SMALL }));
  const count = (await column("ORD", "JOBS")).length;
  const { ORDNAME } = (await send("POST", "JOBS", { CUSTNAME: "10023" })).json();
  expect(ORDNAME).toBe(`O${1001 + count}`);
  expect(await column("KLINE", `JOBS('${ORDNAME}')/ORDERITEMS_SUBFORM`)).toEqual([]);
});

test("a generated row names one of the demo's customers, and has no date after today", async () => {
  const { get } = await serve({}, createGeneratedCompany(small, { today, size: SMALL }));
  const customers = createDemoCompany({ today, size: SMALL })
    .rows("CUSTOMERS")
    .map(({ values }) => values.CUSTNAME);
  for (const { CUSTNAME, CURDATE } of (await get("JOBS")).json().value) {
    expect(customers).toContain(CUSTNAME);
    expect(CURDATE.slice(0, 10) <= today).toBe(true);
  }
});

test("a client's own column on a known form is filled in beside the demo's values", async () => {
  const demo = createDemoCompany({ today, size: SMALL });
  const custom = '<Property Name="ACME_REMARK" Type="Edm.String" MaxLength="20"/><Property Name="ESUPDES"';
  const { get } = await serve(
    {},
    createGeneratedCompany(demo.metadata("he").body.replace('<Property Name="ESUPDES"', custom), {
      today,
      size: SMALL,
    }),
  );
  expect((await get("SUPPLIERS('200001')")).json()).toMatchObject({
    SUPDES: demo.rows("SUPPLIERS")[0]?.values.SUPDES,
    ACME_REMARK: expect.stringMatching(/[א-ת]/),
  });
});

describe.skipIf(!REAL_DATA)("a client's schema of 2016 (needs SHOWROOM_REAL_DATA)", () => {
  const client = () =>
    createGeneratedCompany(readFileSync(`${REAL_DATA}/metadata/v2016-full.edmx.xml`, "utf8"), { today, size: SMALL });

  test("shows the demo's rows and takes a new order", async () => {
    const company = client();
    const demo = createDemoCompany({ today, size: SMALL });
    for (const [form, column] of Object.entries({
      ORDERS: "TOTPRICE",
      CUSTOMERS: "CUSTDES",
      LOGPART: "COST",
      SUPPLIERS: "SUPDES",
    })) {
      expect(company.rows(form).map(({ values }) => values[column])).toEqual(
        demo.rows(form).map(({ values }) => values[column]),
      );
    }
    const { send, column } = await serve({}, company);
    const [draft, , newest] = company
      .rows("ORDERS")
      .slice(-3)
      .map(({ values }) => `ORDERS('${values.ORDNAME}')`);
    expect((await column("PARTNAME", `${draft}/ORDERITEMS_SUBFORM`))[0]).toBe("P-100");
    expect((await column("TEXT", `${newest}/ORDERSTEXT_SUBFORM`)).join("")).toContain("audit@example.com");
    const created = await send("POST", "ORDERS", {
      CUSTNAME: "10023",
      ORDERITEMS_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 10 }],
    });
    expect(created.json()).toMatchObject({ CDES: 'גליל כלי עבודה בע"מ', ORDSTATUSDES: "טיוטא", TOTPRICE: 177 });
  });

  test("its books balance, and every other form is named as filler", () => {
    const company = client();
    expectBalancedBooks(company, "מבוטלת");
    const { fillerForms } = company.facts();
    expect(fillerForms).toEqual(
      expect.arrayContaining(["DOCUMENTS_p", "FINVOICES", "ORDERS/ORDERITEMS/ORDERITEMSTRANS"]),
    );
    expect(fillerForms.filter((form) => ["ORDERS", "OBLIGO", "LOGFILE", "LOGPART/LOGCOUNTERS"].includes(form))).toEqual(
      [],
    );
  });

  test("names an existing customer, by number and name, on every form that has one", () => {
    const company = client();
    const names = new Map(company.rows("CUSTOMERS").map(({ values }) => [values.CUSTNAME, String(values.CUSTDES)]));
    const forms = [...company.schema.sets].filter(([, type]) =>
      company.schema.type(type)?.columns.some(({ name }) => name === "CUSTNAME"),
    );
    expect(forms.length).toBeGreaterThan(100);
    for (const [form] of forms) {
      const strangers = company
        .rows(form)
        .filter(
          ({ values: { CUSTNAME, CUSTDES, CDES } }) =>
            CUSTNAME && !names.get(CUSTNAME)?.startsWith(String(CUSTDES ?? CDES ?? "")),
        );
      expect(strangers.slice(0, 1), form).toEqual([]);
    }
  });
});
