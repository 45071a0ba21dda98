import fc from "fast-check";
import { expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";
import { sample } from "@/testing/sample";
import { tinyCompany } from "@/testing/tiny-company";

test("any filter gets rows or a clear error", async () => {
  const { get } = await serve({
    textFunctionsRefused: false,
    inOperator: "supported",
    lambdasRefused: false,
    unknownFilterColumnIgnored: false,
  });
  const words =
    "ORDNAME ORD CURDATE X eq ne gt le and or not in ( ) , / : ' 'a' '' 1 -2.5 1e999 null true contains( tolower( year(ORD) tolower(ORDNAME) contains(ORDNAME,'1') (1,2) ORDERITEMS_SUBFORM/any( l: l/KLINE 2026-01-01 2026-13-01T00:00Z 9999-12-31T23:59:59-23:59";
  const word = fc.constantFrom(...words.split(" "));
  const comparison = fc.tuple(word, fc.constantFrom("eq", "lt"), word).map((parts) => parts.join(" "));
  const filters = fc.array(fc.oneof(word, comparison, fc.string({ unit: "grapheme", maxLength: 3 })), { maxLength: 5 });
  const statuses = new Set<number>();
  await fc.assert(
    fc.asyncProperty(filters, async (parts) => {
      const reply = await get(`ORDERS?$filter=${encodeURIComponent(parts.join(" "))}`);
      statuses.add(reply.status);
      expect(reply.status === 200 ? reply.json().value : reply.json().error.message).toHaveProperty("length");
    }),
    { seed: 1, numRuns: sample(1500, 400) },
  );
  expect([...statuses].sort()).toEqual([200, 400, 501]);
});

test("the index never loses a row that the filter keeps", async () => {
  const values = ["a", "B", "ב"].flatMap((CODE) =>
    [3, 1, 2].flatMap((day) => [2, 1].map((QUANT) => ({ CODE, DAY: `2026-01-0${day}`, QUANT }))),
  );
  const { get, simulator } = await serve({}, tinyCompany({ RATES: values.map((row) => ({ values: row })) }));
  const parts = [
    ["CODE", "'a'"],
    ["CODE", "'B'"],
    ["CODE", "'c'"],
    ["DAY", "2026-01-02"],
    ["QUANT", "1"],
    ["QUANT", "2"],
  ] as const;
  const { filter } = fc.letrec<{ filter: string }>((tie) => ({
    filter: fc.oneof(
      { maxDepth: 3 },
      fc
        .tuple(fc.constantFrom(...parts), fc.constantFrom("eq", "ne", "gt", "ge", "lt", "le"))
        .map(([[name, value], is]) => `${name} ${is} ${value}`),
      fc
        .tuple(tie("filter"), fc.constantFrom("and", "and", "or"), tie("filter"))
        .map((terms) => `(${terms.join(" ")})`),
    ),
  }));
  const orders = fc.constantFrom("", "&$orderby=CODE,DAY,QUANT", "&$orderby=CODE desc");
  await fc.assert(
    fc.asyncProperty(
      filter,
      orders,
      fc.constantFrom("codePoint", "caseInsensitive", "linguistic"),
      async (text, order, textOrder) => {
        simulator.quirks.textOrder = textOrder;
        // The index cannot see through a double negation, so the second read is a full scan.
        const [sought, scanned] = [
          await get(`RATES?$filter=${text}${order}`),
          await get(`RATES?$filter=not not (${text})${order}`),
        ];
        expect([sought.status, sought.text]).toEqual([200, scanned.text]);
      },
    ),
    { seed: 1, numRuns: sample(300, 100) },
  );
});

test("a filter on dates gives what a full scan gives, also after a date is changed, and passes over most rows", async () => {
  let [looks, version] = [0, 0];
  const stored = Array.from({ length: 3000 }, (_, at) => ({
    ORDNAME: `SO${10_000 + at}`,
    CURDATE: at % 700 === 1 ? null : `2026-0${1 + Math.floor(at / 512)}-1${at % 3}`,
  }));
  const rows = stored.toReversed().map((values) => ({
    get values() {
      looks++;
      return values;
    },
  }));
  const { get, column } = await serve({}, { ...tinyCompany({ ORDERS: rows }), version: () => version });
  const days = ["01-10", "01-12", "02-10", "03-11", "03-20", "06-12"].map((day) => `2026-${day}`);
  const part = fc.oneof(
    fc
      .tuple(fc.constantFrom("eq", "ne", "gt", "ge", "lt", "le"), fc.constantFrom(...days))
      .map(([is, day]) => `CURDATE ${is} ${day}`),
    fc.constantFrom("ORDNAME gt 'SO10511'", "ORDNAME le 'SO11024'", "ORDNAME eq 'SO12000'"),
  );
  const joint = fc.constantFrom("and", "and", "or");
  const orders = fc.constantFrom("", "&$orderby=ORDNAME", "&$orderby=ORDNAME desc", "&$orderby=CURDATE desc");
  await fc.assert(
    fc.asyncProperty(fc.tuple(part, joint, part, joint, part), orders, async (parts, order) => {
      const read = (filter) => get(`ORDERS?$select=ORDNAME&$filter=${filter}${order}`);
      const [sought, scanned] = [await read(parts.join(" ")), await read(`not not (${parts.join(" ")})`)];
      expect([sought.status, sought.text]).toEqual([200, scanned.text]);
    }),
    { seed: 1, numRuns: sample(300, 30) },
  );

  const firstOfJune = () => column("ORDNAME", "ORDERS?$filter=CURDATE ge 2026-06-01&$orderby=ORDNAME&$top=1");
  await firstOfJune();
  looks = 0;
  expect(await firstOfJune()).toEqual(["SO12560"]);
  expect(looks).toBeLessThan(20);
  stored[5].CURDATE = "2026-06-02";
  version++;
  expect(await firstOfJune()).toEqual(["SO10005"]);
});

test("paging by a composite key, and reading by key, look only at the rows that they return", async () => {
  let looks = 0;
  const rows = Array.from({ length: 5000 }, (_, QUANT) => ({
    get values() {
      looks++;
      return { CODE: "$", DAY: "2026-01-01", QUANT };
    },
  }));
  const { get, column } = await serve({}, tinyCompany({ RATES: rows }));
  const order = "$orderby=CODE,DAY,QUANT&$top=3";
  await get(`RATES?${order}`);
  looks = 0;
  const after =
    "CODE gt '$' or (CODE ge '$' and DAY gt 2026-01-01) or (CODE ge '$' and DAY ge 2026-01-01 and QUANT gt 4000)";
  expect(await column("QUANT", `RATES?${order}&$filter=${after}`)).toEqual([4001, 4002, 4003]);
  expect(await column("QUANT", "RATES?$orderby=CODE desc,DAY desc,QUANT desc&$top=1")).toEqual([4999]);
  expect((await get("RATES(CODE='$',DAY=2026-01-01,QUANT=4500)")).json().QUANT).toBe(4500);
  expect(looks).toBeLessThan(60);
});
