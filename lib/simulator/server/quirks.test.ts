import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";
import { type Quirks, withDefaults } from "./model/quirks";
import { listSwitches, parseSwitches } from "./switches";

/** The first column of a list's rows, a status other than 200, or what became of the body. */
async function outcome(quirks: Partial<Quirks>, path: string) {
  const reply = await (await serve(quirks)).get(path).catch(() => undefined);
  if (reply?.status !== 200) return reply?.status ?? "reset";
  if (reply.text === "") return "empty";
  if (reply.text.startsWith("<")) return reply.text.endsWith("</edmx:Edmx>") ? "whole" : "cut";
  try {
    const { value } = reply.json();
    return Array.isArray(value) ? value.map((row) => Object.values(row)[0]).join(" ") : "whole";
  } catch {
    return "cut";
  }
}

const ALL = "SO2 SO1 SO3";
const LINES = "$expand=ORDERITEMS_SUBFORM";
const BY_NAME = "PARTS?$orderby=PARTNAME&$filter=PARTNAME ne '1/2'&$top=3";

test.each<[Partial<Quirks>, string, unknown, unknown]>([
  [{ rowCap: 2 }, "ORDERS?$top=9", ALL, "SO2 SO1"],
  [{ countPathFails: false }, "ORDERS/$count", 500, "whole"],
  [{ applyIgnored: false }, "ORDERS?$apply=groupby((CUSTNAME))", ALL, 501],
  [{ textFunctionsRefused: false }, "ORDERS?$filter=contains(tolower(ORDNAME),'o1')", 501, "SO1"],
  [{ otherFunctionsIgnored: true }, "ORDERS?$filter=year(CURDATE) eq 2015", 501, ALL],
  [{ unknownFilterColumnIgnored: false }, "ORDERS?$filter=CUSTNAM eq 'C2'", ALL, 400],
  [{ wildcardEquals: true }, "PARTS?$filter=PARTNAME eq 'A*1'", "A*1", "AB1 A*1"],
  [{ equalsIgnoresCase: true }, "PARTS?$filter=PARTNAME eq 'A2'", "", "a2"],
  [{ nullComparisonFails: true }, "ORDERS?$filter=BOOLCLOSED eq null", "SO2 SO3", 500],
  [{ inOperator: "forbidden" }, "ORDERS?$filter=ORD in (1,3)", 501, 403],
  [{ inOperator: "supported" }, "ORDERS?$filter=ORD in (1,3)", 501, "SO1 SO3"],
  [{ lambdasRefused: false }, "ORDERS?$filter=ORDERITEMS_SUBFORM/any(l:l/TQUANT gt 4)", 501, "SO2"],
  [{ filterWithExpandCut: false }, `ORDERS?$filter=ORD eq 2&${LINES}`, "cut", "SO2"],
  [{ selectWithExpand: "works" }, `ORDERS?$select=ORD&${LINES}`, "cut", "2 1 3"],
  [{ selectWithExpand: "cut" }, `ORDERS?$select=ORDNAME&${LINES}`, ALL, "cut"],
  [{ selectWithExpand: "reset" }, `ORDERS?$select=ORDNAME&${LINES}`, ALL, "reset"],
  [{ filterOnlyColumns: ["ORD"] }, "ORDERS?$select=ORD", "2 1 3", 400],
  [{ emptySingleRow: "notFound" }, "ORDERS('SO1')/ORDERSTEXT_SUBFORM", 204, 404],
  [{ orderByIgnored: true }, "ORDERS?$orderby=ORDNAME", "SO1 SO2 SO3", ALL],
  [{ textOrder: "caseInsensitive" }, `${BY_NAME}&$skip=0`, "A*1 AB1 O'Neil #1 (x), y=1", "A*1 a2 AB1"],
  [{ textOrder: "linguistic" }, BY_NAME, "A*1 AB1 O'Neil #1 (x), y=1", "צינור A*1 a2"],
  [{ dateOffset: "utc" }, "ORDERS?$filter=CURDATE eq 2026-05-01T00:00:00Z", "", "SO2"],
  [{ dateOffset: "pacific" }, "RATES?$select=DAY", "2026-05-01T00:00:00+03:00", "2026-05-01T00:00:00-07:00"],
  [{ dateComparison: "digits" }, "ORDERS?$filter=CURDATE eq 2026-05-01T00:00:00Z", "", "SO2"],
  [{ sinceIgnored: true }, "ORDERS?$since=2026-02-01T00:00:00Z", "SO2", ALL],
  [{ internalNumbers: "refused" }, "ORDERS?$orderby=ORD desc", "SO3 SO2 SO1", 400],
  [{ internalNumbers: "findsNothing" }, "ORDERS?$filter=ORD eq 1 OR ORD eq 3", "SO1 SO3", ""],
  [{ blankFlags: "refused" }, "ORDERS?$filter=BOOLCLOSED eq ''", "SO2 SO3", 400],
  [{ blankFlags: "findsNothing" }, "ORDERS?$filter=BOOLCLOSED eq ''", "SO2 SO3", ""],
  [{ withheldColumns: ["ORDNAME"] }, "ORDERS?$select=ORDNAME,ORD", ALL, "2 1 3"],
  [{ metadataFault: "error" }, "$metadata", "whole", 500],
  [{ callsPerMinute: 100, othersCallsPerMinute: 100 }, "ORDERS", ALL, 429],
  [{ sinceNeedsWorkflow: false }, "RATES?$since=2026-01-01T00:00:00Z", 400, ""],
  [{ slashSplitsKey: true }, "PARTS('1%2F2')", "whole", 404],
  [{ partialKey: "notFound" }, "RATES('x')", 400, 404],
  [{ subformsHiddenAtTop: false }, "ORDERITEMS", 404, "1 2"],
  [{ rawSemicolonRefused: true }, `ORDERS?${LINES}($top=1;$skip=0)`, ALL, 400],
  [{ encodedBracketsRefused: true }, `ORDERS?${LINES}%28$top=1%29`, ALL, 400],
  [{ maxUrlLength: 60 }, "ORDERS?$filter=ORD eq 1 or ORD eq 9", "SO1", 404],
  [{ closedFormsRefused: false }, "SECRET", 400, ""],
  [{ closedShare: 1 }, "ORDERS", ALL, 400],
  [{ metadataFault: "cut" }, "$metadata", "whole", "cut"],
  [{ metadataFault: "empty" }, "$metadata", "whole", "empty"],
  [{ metadataForOneForm: "missing" }, "GetMetadataFor(entity='PARTS')", "whole", 404],
  [{ metadataForOneForm: "afterFirstRead" }, "GetMetadataFor(entity='PARTS')", "whole", "empty"],
  [{ onlyCompany: "other" }, "GETCOMPANIES", "demo", 400],
  [{ onlyCompany: "other" }, "GetLoginName", "whole", "whole"],
])("with %j, %s gives not %j but %j", async (quirks, path, usual, switched) => {
  expect([await outcome({}, path), await outcome(quirks, path)]).toEqual([usual, switched]);
});

test("$skip finds nothing past the cap, unless the cap is only the page's", async () => {
  expect(await outcome({ rowCap: 2 }, "ORDERS?$skip=2")).toBe("");
  expect(await outcome({ rowCap: 2, skipStopsAtCap: false }, "ORDERS?$skip=2")).toBe("SO3");
});

test("a Hebrew installation compares the Latin in descriptions from its end", async () => {
  const PARTS = ["PVC צינור", "PAINT", "צינור PVC"].map((PARTDES, n) => ({ values: { PARTNAME: `P${n}`, PARTDES } }));
  const { column, simulator } = await serve({}, tinyCompany({ PARTS }));
  const found = (from: string, to: string) =>
    column("PARTNAME", `PARTS?$filter=PARTDES ge '${from}' and PARTDES lt '${to}'`);
  expect(await found("P", "Q")).toEqual(["P0", "P1"]);
  simulator.quirks.latinReversed = true;
  expect([await found("P", "Q"), await found("צ", "ק")]).toEqual([[], ["P2"]]);
});

test("$since keeps the rows dated from then on", async () => {
  expect(await outcome({}, "ORDERS?$since=2026-02-01T00:00:00Z")).toBe("SO2");
});

test("switches take effect on a running server", async () => {
  const { get, send, simulator } = await serve({ firstCallNotFound: true });
  expect([(await get("ORDERS")).status, (await get("ORDERS")).status]).toEqual([404, 200]);
  const path = `ORDERS?$count=true&$top=1&${LINES}`;
  expect((await get(path)).json()).not.toHaveProperty(["@odata.count"]);
  simulator.quirks = withDefaults({
    countIgnored: false,
    batchRefused: true,
    readsMetered: true,
    expandComesBackEmpty: ["ORDERITEMS_SUBFORM"],
  });
  expect((await get(path)).json()).toMatchObject({ "@odata.count": 3, value: [{ ORDERITEMS_SUBFORM: [] }] });
  expect((await send("POST", "$batch", { requests: [] })).status).toBe(501);
  expect(simulator.transactions).toBe(1);
});

test.each([{ Entity: "ORDERS" }, undefined])("a new column shows once the schema is cleared with %j", async (body) => {
  const { get, send } = await serve({ newColumns: ["BOOLCLOSED"] });
  const paths = ["$metadata", "GetMetadataFor(entity='ORDERS')"];
  const shown = () => Promise.all(paths.map(async (path) => (await get(path)).text.includes("BOOLCLOSED")));
  expect(await shown()).toEqual([false, false]);
  await send("POST", "ClearEntityMetadata", { Entity: "PARTS" });
  expect(await shown()).toEqual([false, false]);
  expect((await send("POST", "ClearEntityMetadata", body)).status).toBe(204);
  expect(await shown()).toEqual([true, true]);
});

test("switches are read as they are typed", () => {
  expect(
    parseSwitches(["rowCap = 50", "loginLock", "skipStopsAtCap=off", "filterOnlyColumns=A, B", "onlyCompany=007"]),
  ).toEqual(
    withDefaults({
      rowCap: 50,
      loginLock: true,
      skipStopsAtCap: false,
      filterOnlyColumns: ["A", "B"],
      onlyCompany: "007",
    }),
  );
  expect(() => parseSwitches(["rowcap=5"])).toThrow(expect.objectContaining({ hint: "Did you mean rowCap?" }));
  expect(() => parseSwitches(["rowCap=many"])).toThrow("rowCap");
  expect(() => parseSwitches(["textOrder=x"])).toThrow("linguistic");
});

test("the manual lists every switch as the command does", () => {
  const manual = readFileSync("docs/simulator.md", "utf8").replace(/ +/g, " ");
  for (const { name, values, description } of listSwitches()) {
    expect(manual).toContain(`| \`${name}\` | ${values} | ${description.replace(/[$*]/g, "\\$&")} |`);
  }
});
