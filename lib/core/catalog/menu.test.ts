import { expect, test } from "vitest";
import { buildMenu } from "./menu";

const menuFor = (names: string[]) =>
  buildMenu(names.map((form) => ({ form, title: { he: form, en: form }, availability: "unknown" })));

test("holds each of the tenant's forms once, however many are unknown", () => {
  const names = ["ORDERS", "DOCUMENTS_P", "DOCUMENTS_p", ...Array.from({ length: 100 }, (_, index) => `X_${index}`)];
  const groups = menuFor(names).modules.flatMap((module) => [...module.groups, ...module.more]);
  expect(groups.flatMap((group) => group.forms.map(({ form }) => form)).sort()).toEqual(names.toSorted());
  expect(Math.max(...groups.map((group) => group.forms.length))).toBeLessThanOrEqual(40);
});

test("files an unknown form by its name, and leaves out empty modules", () => {
  const menu = menuFor(["PORDTYPES", "ESTR_TEST"]);
  expect(menu.modules.map((module) => module.title.en)).toEqual(["Purchasing", "Other Forms"]);
  expect(menu.start).toBeUndefined();
});
