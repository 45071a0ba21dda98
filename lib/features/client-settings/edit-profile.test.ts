import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchDir } from "@/testing/scratch";
import { editProfile, readSettings } from "./edit-profile";

const PROFILE = `# Acme's pilot
version: 1
timezone: Asia/Jerusalem # not the server's

roles:
  # Reps never see cost.
  sales:
    hidden_fields: &costs [COST, UCOST] # agreed with Dana
    rows:
      CUSTOMERS:
        - {field: AGENTCODE, op: eq, value: 003}
  trainee:
    writes: dry_run # for now
    hidden_fields: *costs

rules:
  # The first.
  - {kind: range, name: Discount, form: ORDERS, field: PERCENT, max: 10}
  # The second.
  - kind: unique
    name: No twins # by name
    form: CUSTOMERS
    fields: [CUSTDES]
`;

function edit(change, meanwhile = PROFILE) {
  const file = join(scratchDir(), "profile.yaml");
  writeFileSync(file, PROFILE);
  const before = readSettings(file);
  const after = JSON.parse(JSON.stringify(before));
  change(after);
  writeFileSync(file, meanwhile);
  return editProfile(file, { before, after, logos: {} });
}

test("a change touches its own line, and every comment stays", () => {
  const text = edit((settings) => {
    settings.roles.trainee.writes = "approve";
  });
  expect(text).toBe(PROFILE.replace("dry_run", "approve").replace("003", '"003"'));
});

test("a rule's comments follow it when another is removed and it is changed", () => {
  const text = edit((settings) => {
    settings.rules = [{ ...settings.rules[1], name: "no" }];
  });
  expect(text).toContain("# The second.\n  - kind: unique\n    name: no # by name");
  expect(text).not.toContain("The first");
});

test("changing or removing a list that another role shares leaves that role as it was", () => {
  for (const change of [({ roles }) => roles.sales.hidden_fields.push("PRICE"), ({ roles }) => delete roles.sales])
    expect(parse(edit(change)).roles.trainee.hidden_fields).toEqual(["COST", "UCOST"]);
});

test("text stays text", () => {
  const presenter = { name: "true", phone: "0501234567" };
  const instructions = "# not a comment\nkey: value";
  expect(parse(edit((settings) => Object.assign(settings, { presenter, instructions })))).toMatchObject({
    presenter,
    instructions,
  });
});

test("an edit by hand meanwhile stays, unless it is of the same setting", () => {
  const change = (settings) => Object.assign(settings.roles.trainee, { writes: "auto", approve_above: 5000 });
  expect(parse(edit(change, PROFILE.replace("max: 10", "max: 5")))).toMatchObject({
    roles: { trainee: { writes: "auto", approve_above: 5000 } },
    rules: [{ max: 5 }, {}],
  });
  expect(() => edit(change, PROFILE.replace("dry_run", "none"))).toThrow(/also been changed in the file/);
});

test("a key that the forms do not edit cannot be set through them", () => {
  expect(edit((settings) => Object.assign(settings, { tenant: "https://other.example" }))).not.toContain("tenant");
});

test.each([
  [({ rules }) => Object.assign(rules[1], { fields: [] }), /^Rule 2: “Fields that are unique together”/, /^כלל 2: /],
  [({ roles }) => Object.assign(roles.sales, { approve_above: 5 }), /sales.*“Wait for approval above”/, /המתנה לאישור/],
  [(settings) => Object.assign(settings, { presenter: { email: "noa" } }), /^Presenter: “Email”/, /^המציג: /],
])("a mistake is named as the page labels it, in both languages: %#", (change, en, he) => {
  const localizedMessage = { en: expect.stringMatching(en), he: expect.stringMatching(he) };
  expect(() => edit(change)).toThrow(expect.objectContaining({ localizedMessage }));
});
