import fc from "fast-check";
import { OWN } from "./sales-reps";

/** The number that the test gives its one order. */
export const ORDER = "SO1";

export const SECRET_FIELDS = {
  CUSTOMERS: "SPEC1",
  CUSTPERSONNEL: "POSITIONDES",
  SUPPLIERS: "FAX",
  LOGPART: "SPEC2",
  ORDERS: "BOOKNUM",
  ORDERITEMS: "REMARK2",
};

const CUSTOMER = { CUSTNAME: "10023" };
const PART = { PARTNAME: "P-100" };
const PRICES = { PRICE: [1, 12, 14, 30] };
const LINE = {
  ...PRICES,
  PERCENT: [0, 5, 50],
  VATPRICE: [1],
  PARTNAME: ["P-101", "P-110"],
  REMARK1: ["soon", "refuse"],
};

/** What calls aim at: the forms that lead there, the keys along the way, a new row, and values to try. */
export const TARGETS = [
  {
    path: ["CUSTOMERS"],
    keys: [CUSTOMER],
    fresh: { CUSTDES: "New" },
    tries: { PHONE: ["03-1", "refuse"], MAX_CREDIT: [9] },
  },
  {
    path: ["CUSTOMERS", "CUSTPERSONNEL"],
    keys: [CUSTOMER],
    fresh: { NAME: "Dana" },
    tries: { NAME: ["Noa", "refuse"] },
  },
  { path: ["CUSTOMERS", "CUSTPARTPRICE"], keys: [CUSTOMER], fresh: PART, tries: PRICES },
  { path: ["SUPPLIERS"], keys: [], fresh: { SUPDES: "New" }, tries: { PHONE: ["03-2"] } },
  { path: ["LOGPART"], keys: [PART], tries: { EPARTDES: ["Pipe", "refuse"], BASEPLPRICE: [1] } },
  { path: ["LOGPART", "PARTINCUSTPLISTS"], keys: [PART], fresh: { PLNAME: "BASE" }, tries: PRICES },
  {
    path: ["ORDERS"],
    keys: [{ ORDNAME: ORDER }],
    fresh: CUSTOMER,
    tries: { PERCENT: [0, 3, 40], CODE: ["USD", "ILS"], REFERENCE: ["r1", "refuse"] },
  },
  { path: ["ORDERS", "ORDERITEMS"], keys: [{ ORDNAME: ORDER }, { KLINE: 1 }], fresh: PART, tries: LINE },
  { path: ["AINVOICES"], keys: [], fresh: CUSTOMER, tries: { FINAL: ["Y"], final: ["Y"], REFERENCE: ["r2"] } },
  { path: ["CURRENCIES"], keys: [{ CODE: "USD" }], fresh: { CODE: "CHF" }, tries: { EXCH: [9] } },
  { path: ["PRICELIST"], keys: [{ PLNAME: "BASE" }], fresh: { PLNAME: "NEW" }, tries: { PLDES: ["x"] } },
  { path: ["AGENTS"], keys: [], fresh: { AGENTCODE: "77" }, tries: { COMMISSION: [50] } },
];

const TOP = ["CUSTOMERS", "SUPPLIERS", "LOGPART", "ORDERS", "AINVOICES", "CURRENCIES"];
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
const plain = (value) => JSON.parse(JSON.stringify(value));

export const roles = fc
  .record({
    writes: fc.constantFrom("auto", "auto", "auto", "approve", "approve", "dry_run", "none"),
    forms: sometimes(fc.subarray(TOP, { minLength: 3 })),
    writable_forms: sometimes(fc.subarray(TOP, { minLength: 2 })),
    hidden_forms: fc.subarray(["SUPPLIERS", "CUSTPERSONNEL", "LOGPART", "PRICELIST"], { maxLength: 2 }),
    hidden_fields: fc.subarray(["CUSTOMERS.SPEC1", "POSITIONDES", "SPEC2", "ORDERS.BOOKNUM", "ORDERITEMS.REMARK2"]),
  })
  .map(plain);

const valuesFor = ({ tries }) =>
  fc
    .array(
      fc.constantFrom(...Object.entries(tries).flatMap(([name, values]) => values.map((value) => [name, value]))),
      {
        minLength: 1,
        maxLength: 2,
      },
    )
    .map(Object.fromEntries);

function callsAt(target) {
  const { path, keys, fresh } = target;
  const form = path.at(-1);
  const formPath = { form, parents: path.length > 1 ? [{ form: path[0], key: keys[0] }] : [] };
  const key = keys[path.length - 1];
  const field = SECRET_FIELDS[form] ?? "CODE";
  const children = TARGETS.filter((child) => path.length === 1 && child.path[0] === form && child.path[1]);
  const subforms = children.map((child) => child.path[1]);
  const reads = fc.constantFrom(
    ["query_records", { ...formPath, subforms, limit: 2 }],
    ["query_records", { ...formPath, where: [{ field, op: "not_empty" }], limit: 2 }],
    ["query_records", { ...formPath, order_by: [{ field, direction: "desc" }], limit: 2 }],
    ["search_records", { ...formPath, query: "1", limit: 2 }],
    ["aggregate_records", { ...formPath, measures: [{ fn: "max", field }] }],
    ...subforms.map((name) => [
      "aggregate_records",
      {
        ...formPath,
        group_by: [{ field: `${name}_SUBFORM.${SECRET_FIELDS[name] ?? "CODE"}` }],
        measures: [{ fn: "count" }],
      },
    ]),
    ...(path.length > 1
      ? []
      : [field, ...subforms.map((name) => `${name}_SUBFORM.${SECRET_FIELDS[name] ?? "CODE"}`)]
    ).map((one) => ["analyze", { sql: "SELECT max(COLUMNS(*)) FROM t", tables: [{ name: "t", form, fields: [one] }] }]),
    ...(key ? [["get_record", { ...formPath, key, subforms }]] : []),
  );
  const deep = children.map((child) =>
    valuesFor(child).map((values) => ({ [child.path[1]]: [{ ...child.fresh, ...values }] })),
  );
  const dryRun = fc.constantFrom(false, false, false, true);
  const creates = fc
    .tuple(valuesFor(target), fc.oneof(fc.constant(undefined), ...deep), dryRun)
    .map(([values, subforms, dry_run]) => [
      "create_record",
      { ...formPath, values: { ...fresh, ...values }, subforms, dry_run },
    ]);
  const updates = fc
    .tuple(valuesFor(target), fc.constantFrom(undefined, undefined, undefined, { [field]: "guess" }), dryRun)
    .map(([values, expect, dry_run]) => ["update_record", { ...formPath, key, values, expect, dry_run }]);
  const arbitrary = fc.oneof(reads, ...(fresh ? [creates] : []), ...(key ? [updates, updates] : []));
  return { arbitrary, weight: path[0] === "ORDERS" ? 5 : form in SECRET_FIELDS ? 2 : 1 };
}

const callsAmong = (targets) =>
  fc
    .tuple(fc.oneof(...targets.map(callsAt)), fc.boolean())
    .map(([[name, input], approve]) => plain({ name, arguments: input, approve }));

export const calls = callsAmong(TARGETS);

/** The customer and the order that calls aim at are the first one's, until a call gives them away. */
export const REPS = ["103", "101"];

export const repsRoles = fc
  .record({
    writes: fc.constantFrom("auto", "auto", "auto", "approve"),
    hidden_forms: fc.subarray(["CUSTPERSONNEL", "PRICELIST"], { maxLength: 1 }),
    hidden_fields: fc.subarray(["CUSTOMERS.SPEC1", "AGENTCODE"], { maxLength: 1 }),
    rows: fc.constantFrom(undefined, { CUSTOMERS: OWN }, { ORDERS: OWN }, { CUSTOMERS: OWN, ORDERS: OWN }),
    approve_above: fc.constantFrom(undefined, 300, 10_000),
  })
  .map(({ approve_above, ...role }) => plain(role.writes === "auto" ? { ...role, approve_above } : role));

const REPS_TRIES = {
  CUSTOMERS: { AGENTCODE: REPS },
  CUSTPERSONNEL: {},
  ORDERS: { AGENTCODE: REPS, CUSTNAME: ["10001", "10023"] },
  ORDERITEMS: { TQUANT: [1, 3, 900] },
};

/** Calls that may also move a row to another rep, or make an order large. */
export const repsCalls = callsAmong(
  TARGETS.flatMap((target) => {
    const more = REPS_TRIES[target.path.at(-1)];
    return more ? { ...target, tries: { ...target.tries, ...more } } : [];
  }),
);
