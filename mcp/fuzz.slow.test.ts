import fc from "fast-check";
import { expect, test } from "vitest";
import { startShowroom } from "@/testing/showroom";
import { entity, smallCompany } from "@/testing/small-company";
import { orders, tradingCompany } from "@/testing/trading-company";

const seed = 20260315;
const MOVES = entity("MOVES", ["NAME", "LINE", "DAY"], { NAME: "text", LINE: "integer", DAY: "date" }, ["NOTES"]);
const NOTES = entity("NOTES", ["AMOUNT"], { AMOUNT: "decimal" });
const PARTS = entity("PARTS", ["NAME"], { NAME: "text", NUMBER: "integer" });

const awkward = fc.string({
  unit: fc.constantFrom(..."'\"()/\\%&#?+=,;:*. \t\naZא😀", "%2F", "..", "''"),
  maxLength: 6,
});

async function outcomeOf({ client }, name, input) {
  const { isError, content } = await client.callTool({ name, arguments: input });
  const outcome = JSON.parse(content[0].text);
  if (isError) expect(outcome.error).toMatchObject({ message: expect.any(String), hint: expect.any(String) });
  return outcome;
}

test("a row is found by its key, whatever characters that holds", async () => {
  const names = fc.sample(awkward, { seed, numRuns: 200 }).filter((name) => name && name === name.trim());
  const rows = [...new Set(names)].map((NAME, NUMBER) => ({ values: { NAME, NUMBER } }));
  const agent = await (await startShowroom({ company: smallCompany([PARTS], { PARTS: rows }) })).connect();
  for (const { values } of rows)
    expect((await agent.call("get_record", { form: "PARTS", key: { NAME: values.NAME } })).record).toEqual(values);
});

test("any key gives its row or a clear error", async () => {
  const row = {
    values: { NAME: "a", LINE: 1, DAY: "2026-05-01" },
    subforms: { NOTES_SUBFORM: [{ values: { AMOUNT: 1 } }] },
  };
  const agent = await (await startShowroom({ company: smallCompany([MOVES, NOTES], { MOVES: [row] }) })).connect();
  const odd = fc.oneof(
    awkward,
    fc.string({ unit: "binary" }),
    fc.constantFrom("\ud800", "1e999", "0000-01-01", "2026-02-30", "2026-05-01T00:00+99:99", "x".repeat(100_000), null),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const or = (right) => fc.oneof({ arbitrary: fc.constant(right), weight: 3 }, odd);
  const key = fc.oneof(
    { arbitrary: fc.record({ NAME: or("a"), LINE: or(1), DAY: or("2026-05-01") }), weight: 9 },
    fc.dictionary(fc.constantFrom("NAME", "LINE", "__proto__", "constructor", ""), odd),
  );
  const address = fc.oneof(
    key.map((given) => ({ form: "MOVES", key: given })),
    fc.tuple(key, or(1)).map(([given, AMOUNT]) => ({
      parents: [{ form: "MOVES", key: given }],
      form: "NOTES",
      key: { AMOUNT },
    })),
  );
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(address, async (given) => {
      const { error } = await outcomeOf(agent, "get_record", given);
      kinds.add(error?.kind);
      expect([undefined, "invalid_input", "not_found", "unsupported"], error?.message).toContain(error?.kind);
    }),
    { seed, numRuns: 500 },
  );
  expect(kinds.size).toBe(4);
});

test("a cursor goes on only as it was given, for its own question and token", async () => {
  const { connect, services } = await startShowroom({ company: tradingCompany(orders(5)) });
  const agents = [await connect(), await connect(services.tokens.make("Dana", "reader").secret)];
  const question = { form: "ORDERS", limit: 2 };
  const { next_cursor: given } = await agents[0].call("query_records", question);
  const { rows } = await agents[0].call("query_records", { ...question, cursor: given });
  const altered = fc
    .tuple(fc.nat(given.length), fc.nat(2), fc.string({ unit: "binary", maxLength: 2 }))
    .map(([at, cut, added]) => given.slice(0, at) + added + given.slice(at + cut));
  const cursors = fc.oneof(fc.constant(given), altered, awkward.filter(Boolean), fc.constant("__proto__"));
  const asking = fc.constantFrom(
    ["query_records", question],
    ["query_records", { ...question, where: [{ field: "CODE", op: "eq", value: "USD" }] }],
    ["count_records", { form: "ORDERS" }],
    ["aggregate_records", { form: "ORDERS", measures: [{ fn: "count" }] }],
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(1), asking, cursors, async (who, [tool, input], cursor) => {
      const isItsOwn = who === 0 && input === question && cursor === given;
      expect(await outcomeOf(agents[who], tool, { ...input, cursor })).toMatchObject(
        isItsOwn ? { rows } : { error: { kind: "invalid_input" } },
      );
    }),
    { seed, numRuns: 400 },
  );
});
