import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Company, StoredRow } from "@/lib/simulator/server/model/company";
import { toEdmx } from "@/lib/simulator/server/schema/csdl-xml";
import { column, companyOf, link } from "./small-company";

function schemaOf(customerLabel: string): Schema {
  const types: EntityType[] = [
    {
      name: "ORDERS",
      key: ["ORDNAME"],
      columns: [
        column("ORDNAME", "text", { maxLength: 16 }),
        column("CUSTNAME", "text", { maxLength: 8, mandatory: true, label: customerLabel }),
        column("CURDATE", "date"),
        column("STATDES"),
        column("BOOLCLOSED", "text", { maxLength: 1 }),
        column("TOTPRICE", "decimal", { precision: 16, scale: 2, readOnly: true }),
        column("ORD", "integer", { autoUnique: true, readOnly: true }),
      ],
      links: [link("ORDERITEMS"), link("ORDERSTEXT"), link("EXTFILES"), link("UNDEFINED")],
    },
    {
      name: "ORDERITEMS",
      key: ["KLINE"],
      columns: [
        column("KLINE", "integer"),
        column("PARTNAME", "text", { mandatory: true }),
        column("TQUANT", "decimal"),
      ],
      links: [link("ORDERSTEXT")],
    },
    { name: "ORDERSTEXT", key: [], columns: [column("TEXT"), column("APPEND"), column("SIGNATURE")], links: [] },
    {
      name: "EXTFILES",
      key: ["EXTFILENUM"],
      columns: [
        column("EXTFILENUM", "integer"),
        column("EXTFILENAME", "text", { maxLength: 20 }),
        column("SUFFIX"),
        column("FILESIZE", "integer"),
      ],
      links: [],
    },
    { name: "PARTS", key: ["PARTNAME"], columns: [column("PARTNAME"), column("PARTDES")], links: [] },
    {
      name: "RATES",
      key: ["CODE", "DAY", "QUANT"],
      columns: [column("QUANT", "decimal"), column("DAY", "date"), column("CODE")],
      links: [],
    },
  ];
  const sets = new Map([
    ...["ORDERS", "PARTS", "RATES"].map((name) => [name, name] as const),
    ["SECRET", "PARTS"] as const,
  ]);
  return { sets, type: (name) => types.find((type) => type.name === name) };
}

/** A few rows that a test can know by heart. Forms that are given replace them. */
export function tinyCompany(given: Record<string, StoredRow[]> = {}): Company {
  const forms: Record<string, StoredRow[]> = {
    ORDERS: [
      {
        values: { ORDNAME: "SO2", CUSTNAME: "C1", CURDATE: "2026-05-01", TOTPRICE: 12, ORD: 2 },
        subforms: {
          ORDERITEMS_SUBFORM: [
            {
              values: { KLINE: 1, PARTNAME: "AB1", TQUANT: 2 },
              subforms: { ORDERSTEXT_SUBFORM: [{ values: { TEXT: "דחוף" } }] },
            },
            { values: { KLINE: 2, PARTNAME: "A*1", TQUANT: 5 } },
          ],
        },
      },
      { values: { ORDNAME: "SO1", CUSTNAME: "C2", CURDATE: "2026-01-15", BOOLCLOSED: "Y", TOTPRICE: 7.5, ORD: 1 } },
      { values: { ORDNAME: "SO3", CUSTNAME: "C1", ORD: 3 } },
    ],
    PARTS: ["AB1", "A*1", "a2", "O'Neil #1 (x), y=1", "1/2", "צינור"].map((PARTNAME) => ({ values: { PARTNAME } })),
    RATES: [{ values: { CODE: "$", DAY: "2026-05-01", QUANT: 1.5 } }],
    SECRET: [],
    ...given,
  };
  const schema = schemaOf("מס. לקוח");
  const bodies = { he: toEdmx(schema), en: toEdmx(schemaOf("Customer Number")) };
  return {
    ...companyOf(schema, forms, ["SECRET"]),
    title: "Tiny",
    metadata: (language) => ({ contentType: "application/xml", body: bodies[language] }),
  };
}
