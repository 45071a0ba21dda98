import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHIPPED } from "@/testing/demo";
import { scratchDir } from "@/testing/scratch";
import { checkDraft } from "./check-draft";
import { openOwnScenarios } from "./own-scenarios";

const BY_HAND = `version: 1
title: By hand
steps:
  - caption: &thanks Thank you
  # Rina asked for this one
  - ask: "003"
  - reply: *thanks
`;

function open() {
  const folder = scratchDir();
  return { folder, own: openOwnScenarios([SHIPPED, folder], folder) };
}

test("saving a shipped scenario gives the client its own, and deleting that brings the shipped one back", () => {
  const { own } = open();
  const shipped = own.read("collections");
  const edited = { ...shipped.scenario, title: { he: "חובות", en: "Debts" } };
  own.save(checkDraft(edited), shipped);
  expect(own.read("collections")).toMatchObject({ isOwn: true, scenario: edited });
  own.remove("collections");
  expect(own.read("collections")).toEqual(shipped);
  expect(() => own.remove("collections")).toThrow("no such scenario of its own");
  expect(() => own.save(edited, { ...shipped, name: "../collections" })).toThrow("../collections");
});

test("a file that was written by hand keeps its comments when its steps are reordered", () => {
  const { folder, own } = open();
  const file = join(folder, "mine.yml");
  writeFileSync(file, `\ufeff${BY_HAND.replaceAll("\n", "\r\n")}`);
  const read = own.read("mine");
  const steps = read.scenario.steps.toReversed();
  own.save({ ...read.scenario, steps }, read);
  expect(own.read("mine").scenario.steps).toEqual(steps);
  expect(readFileSync(file, "utf8")).toContain("# Rina asked for this one");
});

test.each([
  [[], "no step"],
  [[{ ask: { he: "א", en: " " } }], "Step 1 has no words"],
  [[{ caption: { he: "", en: "" } }, { reply: { he: "{% if today %}א", en: "a" } }], "Step 2 has one of a pair"],
])("a draft's mistake is named by its step", (steps, message) => {
  expect(() => checkDraft({ version: 1, title: { he: "א", en: "A" }, role: "reader", steps })).toThrow(message);
});
