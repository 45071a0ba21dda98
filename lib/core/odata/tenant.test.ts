import { expect, test } from "vitest";
import { serviceRoot } from "./tenant";

const ROOT = "https://erp.example/ui/odata/Priority/tabula.ini,3/acme";

test.each([
  "",
  "/",
  " \n",
  "/$metadata",
  "/%24metadata#ORDERS",
  "/ORDERS",
  "/ORDERS('1')/X_SUBFORM?$top=1",
  "//",
  "\u200f",
])("a root pasted with %j after it is the same root", (tail) => {
  expect(serviceRoot(ROOT + tail).href).toBe(ROOT);
});

test.each([
  ["erp.example/odata", "not an http"],
  ["https://erp.example/odata/Priority/tabula.ini/", "does not name a company"],
  ["https://me:secret@erp.example/odata/Priority/tabula.ini/acme", "holds a login"],
])("%s is refused with its cause", (pasted, cause) => {
  expect(() => serviceRoot(pasted)).toThrow(cause);
});
