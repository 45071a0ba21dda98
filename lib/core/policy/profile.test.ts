import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { listTools, TOOL_NAMES } from "@/mcp/tools";
import { createDemoCompany } from "@/testing/demo-company";
import { profileFile, profileOf } from "@/testing/profile";
import { DEFAULT_PROFILE, profileSchema, readProfile } from "./profile";
import { strayNames } from "./stray-names";

const { schema } = createDemoCompany({ today: "2026-03-15" });
const HEBREW = 'version: 1\ncompany:\n  name: גליל בע"מ\nroles:\n  sales:\n    hidden_fields: [COST]\n';

// After a change to the schema: npm run generate
test("the shipped JSON Schema is the one that profiles are checked by", async () => {
  const json = JSON.stringify(z.toJSONSchema(profileSchema(TOOL_NAMES), { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot("../../../demos/profiles/profile.schema.json");
});

test.each(["demo", "carmel-foods", "harbor-supply"])(
  "the shipped profile %s names only what the demo company has",
  (name) => {
    expect(strayNames(readProfile(`demos/profiles/${name}.yaml`), schema)).toEqual([]);
  },
);

test("a misspelt hidden or protected name is found out by the schema", () => {
  const profile = profileOf({
    roles: { sales: { hidden_forms: ["PORDER"], hidden_fields: ["KOST", "ORDERITEMS_SUBFORM.PRICE", "ORDERS.COST"] } },
    protected: { forms: ["AGENTZ"] },
  });
  expect(strayNames(profile, schema)).toEqual(["AGENTZ", "PORDER", "KOST", "ORDERS.COST"]);
});

test("a profile saved with a byte-order mark and CRLF is the same profile", () => {
  const saved = readProfile(profileFile(`\uFEFF${HEBREW.replaceAll("\n", "\r\n")}`));
  expect(saved).toEqual(readProfile(profileFile(HEBREW)));
  expect(saved.branding.name.he).toBe('גליל בע"מ');
});

test("a character that cannot be seen is named as the cause", () => {
  const pasted = expect.objectContaining({ hint: expect.stringContaining("no-break space") });
  expect(() => readProfile(profileFile("version:\u00a01\nroles: {}"))).toThrow(pasted);
});

test("a profile in another encoding is refused with the cause", () => {
  expect(() => readProfile(profileFile(Buffer.from(`\uFEFF${HEBREW}`, "utf16le")))).toThrow(/client.yaml is not UTF-8/);
});

test.each([
  ["roles: {}", /line 1: version: is required/],
  ["", /line 1: version: is required/],
  ["# ours\nversion: 2", /line 2: version/],
  ["version: 1\nroles:\n  sales:\n    writes: always", /line 4: roles.sales.writes: .*"approve"/],
  ["version: 1\r\nroles:\r\n  sales:\r\n    hiden_fields: [COST]", /line 4: roles.sales.hiden_fields: .*hidden_fields/],
  ["version: 1\nroles:\n  sales:\n    hidden_fields:\n      - COST\n      - cost", /line 6: .*in capitals/],
  ["version: 1\nroles:\n  sales:\n    hidden_fields:", /line 4: .*expected array/],
  ["version: 1\nroles:\n  sales:\n    tools: [delete_record]", /line 4: .*count_records/],
  ["version: 1\nroles:\n  Sales: {}", /line 3: .*small letters/],
  ["version: 1\nrules: []\nrules: []", /line 3: .*unique/],
  ["version: 1\nroles:\n\tsales: {}", /line 3: .*Tabs/],
  ["version: 1\nforms: *mine", /line 2: .*mine/],
  ["version: 1\nrules:\n  - kind: script\n    code: price > 14", /line 3: .*price_floor/],
  ["version: 1\nrules:\n  - kind: range\n    name: x\n    form: ORDERS\n    field: PERCENT", /line 3: .*min or max/],
  ["version: 1\ncompany:\n  colors:\n    bar: #112233", /line 4: .*in quotes/],
  ["version: 1\ncompany:\n  colors:\n    bar: #ffee00", /line 4: .*colour in quotes/],
  ["version: 1\ncompany:\n  logo: nowhere.png", /line 3: .*no file/],
  ["version: 1\npresenter:\n  logo: nowhere.png", /line 3: .*no file/],
  ["version: 1\npresenter:\n  phone: 0501234567", /line 3: .*in quotes/],
  ["version: 1\npresenter:\n  email: dana", /line 3: .*email address/],
  ["version: 1\ntenant: acme", /line 2: tenant: .*not an http/],
])("a mistake names its file and line: %j", (text, message) => {
  expect(() => readProfile(profileFile(text), TOOL_NAMES)).toThrow(new RegExp(`client.yaml, ${message.source}`));
});

test("a logo is found beside the profile, and carried in it", () => {
  const { logo } = readProfile("demos/profiles/carmel-foods.yaml").branding;
  expect(logo).toBe(`data:image/svg+xml;base64,${readFileSync("demos/profiles/carmel-foods.svg", "base64")}`);
});

describe("roles", () => {
  test("the built-in ones stand on their steps, and limit only transactions", () => {
    const roles = [...DEFAULT_PROFILE.roles.values()];
    expect(roles.map(({ name, writes }) => `${name} ${writes}`)).toEqual([
      "reader none",
      "sales approve",
      "automation auto",
      "assistant none",
    ]);
    expect(roles.flatMap(({ budgets }) => Object.keys(budgets))).toEqual(["transactions", "transactions"]);
  });

  test("a change to a built-in one keeps the rest of it", () => {
    const { roles } = profileOf({
      roles: { sales: { budgets: { calls: { per_hour: 5 } } }, automation: { writes: "none" } },
    });
    expect(roles.get("sales")).toMatchObject({
      writes: "approve",
      writableForms: ["CUSTOMERS", "CPROF", "ORDERS"],
      budgets: { calls: { per_hour: 5 }, transactions: { per_day: 200 } },
    });
    expect(listTools(roles.get("automation"))).toEqual(listTools(roles.get("reader")));
  });
});
