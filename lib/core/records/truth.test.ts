import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { createCatalog } from "@/lib/core/catalog/catalog";
import { TIME_LIMITS } from "@/lib/core/env/time-limits";
import { isFailure } from "@/lib/core/errors/failure";
import { createErp } from "@/lib/core/odata/erp";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { SURVIVABLE, skipWaits } from "@/testing/random-tenant";
import { sample } from "@/testing/sample";
import { entity, smallCompany } from "@/testing/small-company";
import { aggregate, count } from "./aggregate";
import { createCursorStore } from "./cursors";
import { readPage } from "./page";
import { createRowCap } from "./row-cap";

const RUNS = { seed: 20260315, numRuns: Number(process.env.PROPERTY_RUNS ?? sample(250, 40)) };
const COLUMNS = {
  NAME: "text",
  PART: "text",
  NUM: "integer",
  DETAILS: "text",
  CURDATE: "date",
  AT: "datetime",
  PRICE: "decimal",
  BOOLCLOSED: "text",
  ORD: "integer",
};
const KEYS = [["NAME"], ["NUM"], ["PART", "NAME"], ["CURDATE", "NUM", "NAME"], ["PRICE", "NUM"], []];

const text = fc
  .string({ unit: fc.constantFrom(...`abzZ09*'"״-#/ אךכת`), minLength: 1, maxLength: 3 })
  .filter((s) => s === s.trim());
/** As it may come out of a document. */
const pasted = fc
  .tuple(fc.constantFrom("", "", "\u200f", " "), text, fc.constantFrom("", "", "\u200e", "\u00a0"))
  .map((parts) => parts.join(""));
const YES = ["Y", "y", "true", "1", "כן"];
const flagWord = fc.constantFrom(...YES, "N", "no", "False", "0", "לא");
const day = fc.constantFrom("2025-12-31", "2026-01-01", "2026-03-27", "2026-04-30", "2026-05-01");
const cents = fc.integer({ min: -300, max: 300 });
const VALUES = {
  text: pasted,
  integer: fc.integer({ min: -3, max: 60 }),
  decimal: cents.map((value) => value / 100),
  date: day,
  datetime: fc.tuple(day, fc.constantFrom("00:00:00", "00:30:00", "23:59:00")).map((parts) => parts.join("T")),
};
const field = fc.constantFrom(...Object.keys(COLUMNS));

const row = fc.record({
  values: fc.record({
    NAME: text,
    PART: fc.constantFrom("a", "a*", "ab", "ת"),
    NUM: VALUES.integer,
    ORD: VALUES.integer,
    DETAILS: fc.option(text, { freq: 3 }),
    CURDATE: day,
    AT: fc.option(VALUES.datetime, { freq: 3 }),
    PRICE: VALUES.decimal,
    BOOLCLOSED: fc.constantFrom("Y", "N", null),
  }),
  lines: fc.array(cents, { maxLength: 5 }),
});

const condition = field.chain((name) => {
  const value = { AT: fc.oneof(day, VALUES.datetime), BOOLCLOSED: flagWord }[name] ?? VALUES[COLUMNS[name]].map(String);
  const ops = [
    "eq",
    "ne",
    "gt",
    "ge",
    "lt",
    "le",
    ...(COLUMNS[name] === "text" ? ["starts_with", "contains", "like", "not_like"] : []),
  ];
  return fc.oneof(
    { weight: 6, arbitrary: fc.record({ field: fc.constant(name), op: fc.constantFrom(...ops), value }) },
    fc.record({ field: fc.constant(name), op: fc.constantFrom("is_empty", "not_empty") }),
    fc.record({
      field: fc.constant(name),
      op: fc.constant("in"),
      values: fc.array(value, { minLength: 1, maxLength: 40 }),
    }),
  );
});

const situation = fc.record({
  key: fc.constantFrom(...KEYS),
  rows: fc.array(row, { maxLength: 40, size: "max" }),
  /** Which rows have a second with the same key. */
  twins: fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, fc.array(fc.nat(), { minLength: 1, maxLength: 2 })),
  quirks: fc.record({
    ...SURVIVABLE,
    rowCap: fc.constantFrom(1, 2, 3, 7, 2000),
    orderByIgnored: fc.constantFrom(false, false, false, true),
  }),
  /** Whether reading is told what `doctor` would prove. */
  isExamined: fc.boolean(),
  where: fc.array(condition, { maxLength: 2 }),
  any_of: fc.oneof(fc.constant([]), fc.array(condition, { maxLength: 3 })),
});

const plain = (value) => value.toLowerCase().replaceAll("ך", "כ").replace(/''|״/g, '"').replace(/ +/g, " ");
const spaced = (value) => plain(value).replace(/(?<=[a-zא-ת]) ?- ?(?=[a-zא-ת])/g, " ");
const isLike = (own, pattern) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(own);

function flagHolds(own, op, word) {
  const [a, b] = [own === "Y", YES.includes(word)];
  const signs = {
    is_empty: !a,
    not_empty: a,
    ne: a !== b,
    not_like: a !== b,
    gt: a > b,
    ge: a >= b,
    lt: a < b,
    le: a <= b,
  };
  return signs[op] ?? a === b;
}

function holds(values, { field: name, op, value: given, values: list }) {
  const own = values[name];
  const value = given?.replace(/[\u200e\u200f]/g, "").trim();
  if (name === "BOOLCLOSED" && op !== "in") return flagHolds(own, op, value);
  if (op === "like" || op === "not_like")
    return [plain, spaced].some((spell) => isLike(spell(own ?? ""), spell(value))) === (op === "like");
  if (op === "is_empty" || op === "not_empty") return (own === null) === (op === "is_empty");
  if (op === "in") return list.some((one) => holds(values, { field: name, op: "eq", value: one }));
  if (own === null) return op === "ne";
  if (op === "starts_with") return own.startsWith(value);
  if (op === "contains") return [plain, spaced].some((spell) => spell(own).includes(spell(value)));
  const [a, b] =
    typeof own === "number" ? [own, Number(value)] : [name === "AT" ? own.slice(0, value.length) : own, value];
  return { eq: a === b, ne: a !== b, gt: a > b, ge: a >= b, lt: a < b, le: a <= b }[op];
}

let timeLimits = TIME_LIMITS;
beforeEach(() => {
  timeLimits = { ...TIME_LIMITS, ...skipWaits() };
});

/** Runs `check` with a reading of a simulator in that situation, and with the rows that truly match. */
async function inSituation({ key, rows: drawn, twins, quirks, isExamined, where, any_of }, check) {
  const keyText = ({ values }) => JSON.stringify(key.map((name) => plain(String(values[name]))));
  const unique = key.length > 0 ? [...new Map(drawn.map((one) => [keyText(one), one])).values()] : drawn;
  // Where a page holds one row, nothing can show that a key has two.
  const repeated = quirks.rowCap > 1 && unique.length > 0 ? twins.map((at) => unique[at % unique.length]) : [];
  const rows = [...unique, ...repeated].map(({ values, lines }, ID) => ({
    values: { ...values, ID },
    subforms: { LINES_SUBFORM: lines.map((amount, index) => ({ values: { KLINE: index + 1, AMOUNT: amount / 100 } })) },
  }));
  const types = [
    entity("THINGS", key, { ...COLUMNS, ID: "integer", EXTFILENAME: "text" }, ["LINES"]),
    entity("LINES", ["KLINE"], { KLINE: "integer", AMOUNT: "decimal" }),
  ];
  types[0].columns.find(({ name }) => name === "ORD").autoUnique = true;
  const holding = {
    unfilteredReads: !quirks.unfilteredDocumentsDelayMs,
    latinRanges: !quirks.latinReversed,
    internalOrder: quirks.internalNumbers === "works",
  };
  const company = smallCompany(types, { THINGS: [...rows] });
  const simulator = await startSimulator({ company, quirks });
  // With no key, there is no filter that every row is sure to pass.
  if (key.length === 0) simulator.quirks.unfilteredDocumentsDelayMs = 0;
  const queryContext = () => ({
    erp,
    cursors,
    catalog: createCatalog(company.schema, {}, { proved: isExamined ? { holds: holding } : {} }),
    requestOptions: { signal: new AbortController().signal, urgent: false },
    rowCap: createRowCap(),
  });
  const erp = createErp({ tenant: { root: simulator.root, ...LOGIN }, timeLimits });
  const cursors = createCursorStore()("test");
  const truth = rows.filter(
    ({ values }) => where.every((c) => holds(values, c)) && (!any_of.length || any_of.some((c) => holds(values, c))),
  );
  try {
    await check({
      queryContext,
      truth,
      stored: rows,
      selection: { parents: [], form: "THINGS", where, any_of },
      mustBeWhole: key.length > 0 && !quirks.orderByIgnored && repeated.length === 0,
    });
  } finally {
    await simulator.close();
  }
}

test("a count is right, or says that it is only a lower bound", () =>
  fc.assert(
    fc.asyncProperty(situation, (drawn) =>
      inSituation(drawn, async ({ queryContext, truth, selection, mustBeWhole }) => {
        const counted = await count(queryContext(), selection);
        if (mustBeWhole) expect(counted.exact).toBe(true);
        if (counted.exact) expect(counted.count).toBe(truth.length);
        else expect(counted.count).toBeLessThanOrEqual(truth.length);
      }),
    ),
    RUNS,
  ));

test("totals of rows and of their lines are right to the cent, or marked partial", () =>
  fc.assert(
    fc.asyncProperty(situation, fc.boolean(), (drawn, ofLines) =>
      inSituation(drawn, async ({ queryContext, truth, selection, mustBeWhole }) => {
        const name = ofLines ? "LINES_SUBFORM.AMOUNT" : "PRICE";
        const query = {
          ...selection,
          group_by: [{ field: "CURDATE", period: "month" }],
          measures: [{ fn: "sum", field: name }],
        };
        const totals = await aggregate(queryContext(), query).catch((error) => {
          if (!ofLines || drawn.key.length > 0 || !isFailure(error, "unsupported")) throw error;
          return { exact: false };
        });
        if (mustBeWhole) expect(totals.exact).toBe(true);
        if (!totals.exact) return;
        const expected = {};
        for (const { values, subforms } of truth) {
          for (const amount of ofLines ? subforms.LINES_SUBFORM.map((line) => line.values.AMOUNT) : [values.PRICE]) {
            expected[values.CURDATE.slice(0, 7)] =
              (expected[values.CURDATE.slice(0, 7)] ?? 0) + Math.round(amount * 100);
          }
        }
        expect(totals.groups.map(({ key, values }) => [key.CURDATE, values[`sum_${name}`]])).toEqual(
          Object.entries(expected)
            .sort()
            .map(([month, sum]) => [month, sum / 100]),
        );
      }),
    ),
    RUNS,
  ));

const sorts = fc.uniqueArray(fc.record({ field, direction: fc.constantFrom("asc", "desc") }), {
  maxLength: 2,
  selector: (sort) => sort.field,
});

test("pages hold each matching row once and in order, or say that some are missing", () =>
  fc.assert(
    fc.asyncProperty(situation, sorts, fc.constantFrom(1, 3, 50), (drawn, order_by, limit) =>
      inSituation(drawn, async ({ queryContext, truth, selection, mustBeWhole }) => {
        const ids = [];
        let page = {};
        do {
          page = await readPage(queryContext(), {
            ...selection,
            order_by,
            limit,
            fields: ["ID"],
            cursor: page.next_cursor,
          });
          expect(page.rows.length).toBeLessThanOrEqual(limit);
          ids.push(...page.rows.map(({ ID }) => ID));
        } while (page.next_cursor);

        const byId = new Map(truth.map(({ values }) => [values.ID, values]));
        expect(new Set(ids).size).toBe(ids.length);
        expect(ids.filter((id) => !byId.has(id))).toEqual([]);
        if (mustBeWhole) expect(page.complete).toBe(true);
        if (page.complete) expect(ids.length).toBe(truth.length);
        else expect(page.shortfall).toBeDefined();

        // A sort by key text is in the server's own order.
        if (drawn.quirks.textOrder !== "codePoint" && order_by.every((sort) => drawn.key.includes(sort.field))) return;
        const inOrder = (a, b) => {
          const sort = order_by.find(({ field: name }) => a[name] !== b[name]);
          if (!sort) return true;
          const [x, y] = [a[sort.field], b[sort.field]];
          return x !== null && (y === null || x < y === (sort.direction === "asc"));
        };
        expect(ids.slice(1).filter((id, at) => !inOrder(byId.get(ids[at]), byId.get(id)))).toEqual([]);
      }),
    ),
    RUNS,
  ));

test("with a column withheld, a page is right and names it, or is refused", () =>
  fc.assert(
    fc.asyncProperty(situation, fc.constantFrom("DETAILS", "AT", "BOOLCLOSED"), (drawn, hidden) =>
      inSituation({ ...drawn, quirks: { ...drawn.quirks, withheldColumns: [hidden] } }, async (given) => {
        const { queryContext, truth, selection } = given;
        const page = await readPage(queryContext(), { ...selection, limit: 500, omitWithheld: true }).catch((error) => {
          expect(error.message).toContain(`withholds ${hidden}`);
          expect([...drawn.where, ...drawn.any_of].map((one) => one.field)).toContain(hidden);
        });
        if (!page?.complete) return;
        expect(page.rows.map(({ ID }) => ID).sort()).toEqual(truth.map(({ values }) => values.ID).sort());
        expect(page.rows.filter((one) => hidden in one)).toEqual([]);
        if (truth.length > 0) expect(page.withheld).toEqual([hidden]);
      }),
    ),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 5) },
  ));

const changing = fc.record({
  // Long enough for a sort by price to take several passes.
  prices: fc.array(cents, { minLength: 150, maxLength: 350, size: "max" }),
  changes: fc.array(fc.tuple(fc.nat(), fc.option(VALUES.decimal, { freq: 8 })), { minLength: 10, maxLength: 30 }),
  order_by: fc.constantFrom([], ...["asc", "desc"].map((direction) => [{ field: "PRICE", direction }])),
  rowCap: fc.constantFrom(60, 2000),
});

test("pages hold each row once while prices change between them", () =>
  fc.assert(
    fc.asyncProperty(changing, ({ prices, changes, order_by, rowCap }) => {
      const rows = prices.map((price, NUM) => ({ values: { NUM, PRICE: price / 100 }, lines: [] }));
      const drawn = { key: ["NUM"], rows, twins: [], quirks: { rowCap }, where: [], any_of: [] };
      return inSituation(drawn, async ({ queryContext, stored, selection }) => {
        const waiting = [...changes];
        const ids = [];
        let page = {};
        do {
          page = await readPage(queryContext(), { ...selection, order_by, limit: 40, cursor: page.next_cursor });
          ids.push(...page.rows.map(({ ID }) => ID));
          for (const [at, price] of waiting.splice(0, 4)) stored[at % stored.length].values.PRICE = price;
        } while (page.next_cursor);
        expect(page.complete).toBe(true);
        expect(ids.sort((a, b) => a - b)).toEqual(prices.map((_, id) => id));
      });
    }),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 10) },
  ));
