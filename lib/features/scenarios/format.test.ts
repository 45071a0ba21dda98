import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod";
import { SHIPPED, scenarioFile } from "@/testing/demo";
import { readScenario, scenarioSchema } from "./format";

// After a change to the schema: npm run generate
test("the shipped JSON Schema is the one that scenarios are checked by", async () => {
  const json = JSON.stringify(z.toJSONSchema(scenarioSchema, { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot("../../../demos/scenarios/scenario.schema.json");
});

test("a file with a byte-order mark, CRLF and Hebrew reads as a clean one does", () => {
  const clean = `${SHIPPED}/morning.yaml`;
  const saved = readScenario(scenarioFile(`\uFEFF${readFileSync(clean, "utf8").replaceAll("\n", "\r\n")}`));
  expect(saved).toEqual(readScenario(clean));
  expect(saved.title.he).toBe("סקירת בוקר");
});

test("a file in Windows' Hebrew code page is refused for that", () => {
  const file = scenarioFile(Buffer.concat([Buffer.from("version: 1\ntitle: "), Buffer.from([0xf9, 0xec, 0xe5, 0xed])]));
  expect(() => readScenario(file)).toThrow("is not UTF-8");
});

test.each([
  ["a misspelt action", "  - replay: Hello", /line 5: .*replay: is not known here/],
  ["a missing dash", "  - ask: Hello\n    reply: Hello", /line 5: .*has both ask and reply/],
  ["a missing language", "  - reply:\n      he: שלום", /line 5: .*needs both he and en/],
  ["a reference to no step", '  - reply: "{{ orders.count }}"', /line 5: .*no earlier step is named orders/],
  ["a reference to its own step", '  - call: x\n    as: own\n    with: { a: "{{ own.b }}" }', /line 7: .*named own/],
  ["a reference with no quotes", "  - call: x\n    with:\n      a: {{ today }}", /line 7: .*quotes/],
  ["an unclosed reference", '  - reply: "{{ today"', /line 5: .*not closed/],
  ["an unknown filter", '  - reply: "{{ today | shout }}"', /line 5: .*shout/],
  ["a tag that reads a file", `  - reply: "{% include 'x' %}"`, /line 5: .*include/],
  ["a setting on the wrong action", "  - ask: Hello\n    expect: { a: 1 }", /line 6: .*goes only with call/],
  ["an unknown comparison", "  - call: x\n    expect:\n      count: { above: 1 }", /line 7: /],
  ["a colon in a text", "  - caption: שימו לב: זה חשוב", /line 5: /],
])("%s is named with its line", (_, steps, message) => {
  const text = `\uFEFFversion: 1\ntitle: בדיקה\nsteps:\n  - ask: שלום\n${steps}\n`.replaceAll("\n", "\r\n");
  expect(() => readScenario(scenarioFile(text))).toThrow(message);
});
