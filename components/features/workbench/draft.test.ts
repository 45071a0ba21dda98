import { expect, test } from "vitest";
import { argumentsInJson, buildArguments, emptyDraft } from "./draft";

const text = { type: "string" };
const schema = {
  type: "object",
  required: ["form", "key", "dry_run"],
  properties: {
    form: text,
    key: { type: "object" },
    values: { type: "object" },
    limit: { type: "integer" },
    dry_run: { type: "boolean" },
    where: { type: "array", items: { type: "object", properties: { field: text, op: { enum: ["eq"] } } } },
    other: {},
  },
};
const typed = (draft) => buildArguments(schema, { ...emptyDraft(schema), ...draft });
const entry = (name, kind, value) => ({ name, kind, value });

test("an untouched form is a dry run, with nothing optional", () => {
  expect(typed({})).toEqual({ key: {}, dry_run: true });
});

test("each value gets the type that was chosen for it", () => {
  const values = [
    entry("A", "text", "007"),
    entry(" B ", "number", "-1.5"),
    entry("C", "json", "[null]"),
    entry("D", "text", ""),
    entry("", "text", ""),
  ];
  const where = [
    { field: "A", op: "eq" },
    { field: "", op: "" },
  ];
  expect(typed({ form: "5", limit: " 7", dry_run: "false", other: "{}", values, where })).toEqual({
    form: "5",
    key: {},
    limit: 7,
    dry_run: false,
    other: {},
    values: { A: "007", B: -1.5, C: [null], D: "" },
    where: [{ field: "A", op: "eq" }],
  });
});

test.each([
  [{ limit: "1,400" }, "limit: number"],
  [{ values: [entry("A", "number", "")] }, "values.A: number"],
  [{ values: [entry("A", "json", "{")] }, "values.A: json"],
  [{ values: [entry("", "text", "x")] }, "values: unnamed"],
  [{ values: [entry("A", "text", "x"), entry("A", "text", "y")] }, "values.A: twice"],
])("%j is a mistake that names its place", (draft, message) => {
  expect(() => typed(draft)).toThrow(message);
});

test("arguments typed as JSON must be an object", () => {
  expect(argumentsInJson('{"filtr": 1}')).toEqual({ filtr: 1 });
  expect(() => argumentsInJson("[]")).toThrow("object");
});
