import * as z from "zod";
import { listParts } from "./catalogue";

const text = (most: number): z.ZodString =>
  z
    .string({ error: ({ input }) => (typeof input === "number" ? "must be text: put it in quotes" : undefined) })
    .trim()
    .overwrite((pasted) => pasted.normalize().replaceAll("\u00a0", " "))
    .min(1, "must not be empty")
    .max(most, `must be at most ${most} characters, as in Priority`);

const name = text(200);

const translated = z
  .union([name, z.tuple([name, name])], {
    error: "must be a name, or a name and its English in brackets: [name, English]",
  })
  .describe("A name, or [name, its English]")
  .transform((given) => (typeof given === "string" ? { name: given } : { name: given[0], english: given[1] }));

const price = z.number().min(0).max(99_999_999);
const unit = text(3).describe("Priority's unit has three characters");
const shelfLife = z.int().min(1).max(3650).describe("With this it is kept in lots, which expire after so many days");
const components = z.record(z.string(), z.number().min(0.001).max(10_000));

const partStory = z
  .enum(["part", "second_part", "short_part", "dead_part", "missing_component"])
  .describe("Its place in the cast. A place that no part claims is given to one that suits");

const customerStory = z.enum(["customer", "debtor", "quiet_customer"]).describe("Its place in the cast");

const part = z.strictObject({
  code: text(22).optional(),
  name,
  english: name.optional(),
  family: name.optional(),
  unit: unit.optional(),
  price: price.optional().describe("Its list price, without tax"),
  cost: price.optional(),
  vendor: name.optional().describe("A vendor's code or name. One that the list of vendors lacks is added to it"),
  barcode: text(22).optional(),
  minimum: z.number().min(0).max(99_999_999).optional().describe("The stock under which more is ordered"),
  shelf_life_days: shelfLife.optional(),
  components: components
    .optional()
    .describe("If the company makes it: each component's code, and how much one unit takes"),
  story: partStory.optional(),
});

const firm = {
  code: text(16).optional(),
  name,
  english: name.optional(),
  town: name.optional(),
  address: name.optional(),
  phone: name.optional(),
  email: name.optional(),
  contact: name.optional().describe("The main contact's name"),
  tax_number: name.optional(),
};

const customer = z.strictObject({
  ...firm,
  credit_limit: z.number().min(0).max(99_999_999_999).optional(),
  story: customerStory.optional(),
});

const product = z.strictObject({
  name: translated.describe("A % in it stands for each of the sizes"),
  unit: unit.optional(),
  sizes: z
    .array(z.union([z.string(), z.number()]))
    .min(1)
    .optional(),
  price: z
    .union([price, z.array(price).min(1)])
    .describe("Of each size; or of the first, with each next size 30% dearer. In a family that is not sold, the cost"),
  cost: price.optional().describe("Of the first size"),
  components: components
    .optional()
    .describe("For one unit of the first size. Other sizes take more as their price is higher"),
  story: partStory.optional().describe("The first size's place in the cast"),
});

const family = z.strictObject({
  name: translated,
  prefix: text(8).default("P-").describe("What the codes of its parts begin with"),
  cost_percent: z.number().min(1).max(100).default(65).describe("Cost as a share of the list price"),
  shelf_life_days: shelfLife.optional(),
  vendor_trade: translated.optional().describe("The trade of its vendors"),
  sold: z.boolean().default(true).describe("false for raw materials"),
  exported: z.boolean().default(false),
  serviced: z.boolean().default(false).describe("Its parts have a warranty, and come back in service calls"),
  story: z.literal("eroding_family").optional(),
  products: z.array(product).default([]),
});

const group = z.strictObject({
  name: translated,
  trades: z.array(translated).min(1).describe("Each becomes part of a firm's name; with a %, the name goes there"),
});

const named = z.strictObject({
  row: z.int().min(1),
  name: translated,
  group: name.optional().describe("The name of its group"),
  town: name.optional(),
  abroad: z.strictObject({ country: text(18), code: text(2), dial: text(5) }).optional(),
  story: customerStory.optional(),
});

const testRow = z.strictObject({ code: text(16), name });

const shape = z.strictObject({
  version: z.literal(1),
  name: name.describe("The company's name"),
  domain: z
    .string()
    .regex(/^[a-z0-9-]+\.example$/, "must be a name such as acme.example")
    .default("company.example"),
  country: z.enum(["IL", "US"]).describe("Sets the language, currency, tax, working week and order of dates"),
  sales: z.strictObject({
    orders_per_year: z.int().min(1).max(100_000).describe("In the last year"),
    order_value: z.number().min(1).max(99_999_999).describe("Of a usual order, without tax"),
    most_lines: z.int().min(1).max(30).default(6),
    delivery_days: z.int().min(2).max(60).default(10).describe("From an order to its usual delivery"),
    growth_percent: z.number().min(-30).max(100).default(8).describe("From year to year"),
    seasons: z
      .array(z.number().min(0.1).max(5))
      .length(12)
      .optional()
      .describe("How busy each month is, January first; 1 is usual"),
    least_margin: z.number().min(0).default(0).describe("No discount brings a unit under its cost and this much"),
    order_details: z.array(text(24)).default([]).describe("What clerks write in an order's Details"),
    faults: z.array(text(24)).default([]).describe("What service calls are about"),
  }),
  sites: z
    .array(z.strictObject({ code: text(4), name: translated, warehouse: translated, address: name, town: name }))
    .min(1)
    .describe("Its branches, each with a warehouse. Orders are shipped from the first"),
  families: z.array(family).default([]).describe("The invented catalogue"),
  invented_customers: z.strictObject({
    count: z.int().min(1).max(50_000),
    groups: z
      .array(
        group.extend({
          tax_exempt: z.boolean().default(false),
          buys: z.array(name).optional().describe("The only families that it buys"),
        }),
      )
      .min(1),
    named: z.array(named).default([]),
  }),
  invented_vendors: z.strictObject({
    count: z.int().min(1).max(50_000),
    dormant_percent: z.number().min(0).max(100).default(8),
    groups: z.array(group).min(1),
  }),
  parts: z.array(part).min(1).optional().describe("The business's own parts, in place of the families' products"),
  customers: z
    .array(customer)
    .min(1)
    .optional()
    .describe("Its own customers, the largest first, in place of invented ones"),
  vendors: z.array(z.strictObject(firm)).min(1).optional().describe("Its own vendors, in place of invented ones"),
  leftovers: z
    .strictObject({
      customers: z.array(testRow).default([]),
      vendors: z.array(testRow).default([]),
      parts: z.array(testRow).default([]),
      cancelled_details: text(24).optional(),
      planted: z.strictObject({ details: text(24), remarks: z.array(z.string()).min(1) }).optional(),
    })
    .optional()
    .describe("Test rows and a planted instruction, which a profile can leave out"),
});

export type Business = z.output<typeof shape>;
export type ListedPart = z.output<typeof part>;
export type ListedFirm = z.output<typeof customer>;
export type ListedFamily = z.output<typeof family>;
export type Translated = z.output<typeof translated>;

type Report = (path: PropertyKey[], message: string) => void;

function checkCodes(list: string, rows: readonly { code?: string }[], report: Report): void {
  const seen = new Set<string>();
  for (const [index, { code }] of rows.entries()) {
    if (code !== undefined && seen.has(code))
      report([list, index, "code"], `${code} is the code of an earlier row too`);
    if (code !== undefined) seen.add(code);
  }
}

function checkParts(business: Business, report: Report): void {
  const parts = listParts(business);
  const byCode = new Map(parts.map((each) => [each.code, each]));
  const sound = new Set<string>();
  function checkComponents({ code, components = {}, path }: (typeof parts)[number], above: string[]): void {
    if (sound.has(code)) return;
    for (const inner of Object.keys(components)) {
      const component = byCode.get(inner);
      if (!component) report([...path, "components", inner], "is the code of no part");
      else if (inner === code || above.includes(inner))
        report([...path, "components", inner], "is made of this part itself");
      else checkComponents(component, [...above, code]);
    }
    sound.add(code);
  }
  if (!parts.some(({ isSold }) => isSold))
    report(["families"], "has no product that is sold, and there is no list of parts");
  if (!business.parts && byCode.size < parts.length)
    report(["families"], "give two parts one code: a family has room for 100");
  for (const each of parts) checkComponents(each, []);
  for (const [at, { products }] of business.families.entries()) {
    for (const [index, { price: prices, sizes = [""] }] of products.entries()) {
      if (Array.isArray(prices) && prices.length !== sizes.length) {
        report(["families", at, "products", index, "price"], `has ${prices.length} prices for ${sizes.length} sizes`);
      }
    }
  }
}

function checkGroups({ families, invented_customers: { groups, named: rows } }: Business, report: Report): void {
  const familyNames = new Set(families.map((each) => each.name.name));
  for (const [at, { buys = [] }] of groups.entries()) {
    const index = buys.findIndex((bought) => !familyNames.has(bought));
    if (index >= 0) report(["invented_customers", "groups", at, "buys", index], "is the name of no family");
  }
  const stray = rows.findIndex(
    (row) => row.group !== undefined && !groups.some((each) => each.name.name === row.group),
  );
  if (stray >= 0) report(["invented_customers", "named", stray, "group"], "is the name of no group");
}

export const businessSchema = shape.superRefine(
  (business, context) => {
    const report: Report = (path, message) => context.addIssue({ code: "custom", path, message });
    for (const list of ["parts", "customers", "vendors"] as const) checkCodes(list, business[list] ?? [], report);
    checkCodes("sites", business.sites, report);
    checkParts(business, report);
    checkGroups(business, report);
  },
  { when: ({ issues }) => issues.length === 0 },
);
