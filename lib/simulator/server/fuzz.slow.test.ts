import fc from "fast-check";
import { expect, test } from "vitest";
import { order, tradingCompany } from "@/testing/trading-company";
import { createTenant } from "./model/call";
import { withDefaults } from "./model/quirks";
import { Rejection } from "./model/reply";
import { route } from "./route";

const RUNS = { seed: 20260315, numRuns: 10_000 };
const company = tradingCompany([order(1, { CDES: "גליל" }, [{ PARTNAME: "P", TQUANT: 2 }]), order(2)]);

/** Throws on a crash, which the server would answer with 500. */
function answer(path, query, quirks = {}) {
  const tenant = createTenant(company, withDefaults(quirks));
  const call = { tenant, root: "http://erp/demo", language: "en", method: "GET", path, query, body: "" };
  try {
    return route({ ...call, now: "2026-05-01T10:00:00" });
  } catch (error) {
    if (error instanceof Rejection) return error.reply;
    throw error;
  }
}

/** Every answer is rows or an error in words, and both kinds came up often enough to mean something. */
function fuzz(inputs, ask) {
  const counts = { rows: 0, refusals: 0 };
  fc.assert(
    fc.property(inputs, (input) => {
      const { status, body } = ask(input);
      counts[status < 300 ? "rows" : "refusals"]++;
      expect([200, 204, 400, 404, 501]).toContain(status);
      if (status === 200) expect(JSON.parse(body)).toHaveProperty(["@odata.context"]);
      else if (body) expect(JSON.parse(body).error.message).toMatch(/\w/);
    }),
    RUNS,
  );
  expect(Math.min(counts.rows, counts.refusals)).toBeGreaterThan(RUNS.numRuns / 100);
}

const words = (text) => fc.constantFrom(...text.split(" "));
const joined = (separator, ...parts) => fc.tuple(...parts).map((texts) => texts.join(separator));

const term = words(
  "ORDNAME CDES CURDATE TOTPRICE KLINE x/TQUANT constructor __proto__ 'SO000001' 'O''N' '*' '%(' '' 'גליל' 1 10 -1.5M 1e999 null true " +
    "2026-05-01 2026-05-01T00:00:00Z 2026-13-45T99:99Z 0000-00-00 9999-12-31T23:59:59+99:99",
);
const noise = fc.oneof(words("( ) ' , / : = ; * % & \\ \0 not and in"), fc.string({ unit: "binary", maxLength: 3 }));

const { filter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { depthSize: "small" },
    { weight: 4, arbitrary: joined(" ", term, words("eq ne gt ge lt le"), term) },
    joined("", words("contains( startswith( endswith( tolower( year( toString("), term, words(", )"), term, words(")")),
    joined(" ", term, words("in"), words("("), term, words(","), term, words(")")),
    joined(" ", tie("filter"), words("and or eq"), tie("filter")),
    joined(
      " ",
      words("( not( ORDERITEMS_SUBFORM/any(x: ORDERSTEXT_SUBFORM/all(x: CDES/any(x:"),
      tie("filter"),
      words(")"),
    ),
  ),
}));

/** Well-formed texts, and the same with a piece cut out or put in. */
function damaged(texts) {
  const damage = ([text, place, cut, added]) => {
    const at = place % (text.length + 1);
    return (text.slice(0, at) + added + text.slice(at + cut)).toWellFormed();
  };
  return fc.oneof(texts, fc.tuple(texts, fc.nat(), fc.nat(4), fc.oneof(noise, term)).map(damage));
}

test("any $filter gives rows or a clear error", () => {
  fuzz(damaged(filter), (text) => answer("ORDERS", `$filter=${encodeURIComponent(text)}`));
});

test("any other option gives rows or a clear error", () => {
  const value = fc.oneof(
    term,
    filter,
    words("ORDERITEMS_SUBFORM ORDERITEMS_SUBFORM($top=1;$select=KLINE) CDES,ORDNAME"),
  );
  const option = fc.tuple(words("$select $orderby $top $skip $expand $since $count"), damaged(value));
  fuzz(option, ([name, text]) => answer("ORDERS", `${name}=${encodeURIComponent(text)}`));
});

test("any key gives a row or a clear error, encoded or not", () => {
  const key = joined("", fc.constantFrom("", "ORDNAME=", "KLINE=", "1,"), term);
  const path = fc.oneof(
    key.map((text) => `ORDERS(${text})`),
    key.map((text) => `ORDERS('SO000001')/ORDERITEMS_SUBFORM(${text})`),
    key.map((text) => `ORDERS(${text})/ORDERSTEXT_SUBFORM`),
  );
  fuzz(fc.tuple(damaged(path), fc.boolean()), ([text, encoded]) => answer(encoded ? encodeURI(text) : text, ""));
});

test.each([
  ["brackets", `${"(".repeat(100_000)}true${")".repeat(100_000)}`, 400],
  ["negations", `${"not ".repeat(100_000)}true`, 400],
  ["spaces", `CDES${" ".repeat(500_000)}!`, 400],
  ["quotes", `CDES eq ${"'".repeat(500_001)}`, 400],
  ["digits", `TOTPRICE eq ${"1".repeat(500_000)}x`, 400],
  ["wildcards", `CDES eq '${"*ל".repeat(20_000)}!'`, 200],
  ["alternatives", Array(20_000).fill("ORDNAME eq 'x'").join(" or "), 200],
])("a filter of very many %s is answered", (_, text, status) => {
  expect(answer("ORDERS", `$filter=${encodeURIComponent(text)}`).status).toBe(status);
});
