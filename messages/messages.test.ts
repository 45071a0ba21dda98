import { createTranslator } from "use-intl/core";
import { expect, test } from "vitest";
import { messages } from "./index";

const flatten = (node, path = []) =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, [...path, key]));

test.each(["errors", "warnings"])(
  "each of the %s is in Hebrew, and needs no value that its English does not",
  (name) => {
    const english = new Map(flatten(messages.en[name]));
    const onError = (error) => {
      throw error;
    };
    for (const [key, text] of flatten(messages.he[name])) {
      expect(text, key).toMatch(/\p{Script=Hebrew}/u);
      const values = Object.fromEntries([...english.get(key).matchAll(/\{(\w+)[,}]/g)].map(([, value]) => [value, 1]));
      for (const locale of ["he", "en"])
        createTranslator({ locale, messages: messages[locale][name], onError })(key, values);
    }
  },
);

test("Hebrew has one word for a scenario", () => {
  expect(flatten(messages.he).filter(([, text]) => /תסריט|תוסרט/.test(text))).toEqual([]);
});
