import { expect, test } from "vitest";
import { closedValidator } from "./closed-schema";

const point = { type: "object", properties: { x: { type: "number" } } };
const holding = (inner, rest = {}) => ({ type: "object", properties: { at: inner }, ...rest });

test.each([
  ["a nested object", holding(point), (value) => ({ at: value })],
  ["a list", holding({ type: "array", items: point }), (value) => ({ at: [value] })],
  ["a map", holding({ type: "object", additionalProperties: point }), (value) => ({ at: { any: value } })],
  ["a reference", holding({ $ref: "#/$defs/p" }, { $defs: { p: point } }), (value) => ({ at: value })],
  ["a union", holding({ anyOf: [point, { type: "null" }] }), (value) => ({ at: value })],
  [
    "parts that add up",
    { allOf: [point, { properties: { y: {} } }, { type: "object" }] },
    (value) => ({ ...value, y: 1 }),
  ],
  [
    "a tuple of draft 7",
    holding({ items: [point] }, { $schema: "http://json-schema.org/draft-07/schema#" }),
    (value) => ({ at: [value] }),
  ],
])("in %s, only declared fields of the declared type are valid", (_, schema, wrap) => {
  const validate = closedValidator(schema);
  expect(validate(wrap({ x: 1 }))).toBeUndefined();
  expect(validate(wrap({ x: 1, extra: 1 }))).toContain("extra is not declared");
  expect(validate(wrap({ x: "1" }))).toBeDefined();
});

test.each([
  [{ ...point, additionalProperties: true }],
  [{ type: "object" }],
  [{}],
  [{ anyOf: [{ type: "object" }, { type: "null" }] }],
])("%j leaves its fields open", (inner) => {
  expect(closedValidator(holding(inner))({ at: { extra: { deep: 1 } } })).toBeUndefined();
});

test("a schema that cannot be used lets nothing through", () => {
  expect(closedValidator(holding({ $ref: "#/missing" }))({})).toContain("cannot be used");
});
