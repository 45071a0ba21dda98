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
