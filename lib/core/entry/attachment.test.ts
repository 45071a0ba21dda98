import { expect, test } from "vitest";
import { describeFile } from "./attachment";

const form = (suffixLength: number) => ({
  fields: [
    { name: "EXTFILEDES", maxLength: 12 },
    { name: "SUFFIX", maxLength: suffixLength },
  ],
});

test.each([
  ["\u200fהצעת מחיר.pdf", 5, { EXTFILEDES: "הצעת מחיר", SUFFIX: ".pdf" }],
  ["a very long file name.v2.docx", 5, { EXTFILEDES: "a very long", SUFFIX: ".docx" }],
  ["a very long file name.docx", 4, { EXTFILEDES: "a very.docx" }],
  ["12345678901😀.png", 5, { EXTFILEDES: "12345678901", SUFFIX: ".png" }],
  ["README", 5, { EXTFILEDES: "README" }],
])("the file %s fits a row whose SUFFIX takes %d", (name, suffixLength, values) => {
  expect(describeFile(form(suffixLength), name)).toEqual(values);
});
