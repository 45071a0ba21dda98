import { expect, test } from "vitest";
import type { Form } from "@/lib/core/catalog/form";
import { checkedRows } from "./query-context";

const fields = ["PARTNAME", "PARTDES", "COST", "EXTFILENAME"].map((name) => ({ name }));
const parts = { name: "LOGPART", key: ["PARTNAME"], fields } as Form;

test("a column that the user may not see fails a read that names it, and not one of the whole row", () => {
  const value = [{ PARTNAME: "P-100", PARTDES: "Bolt" }];
  const allButFile = ["PARTNAME", "PARTDES", "COST"];
  expect(checkedRows(parts, { value }, allButFile)).toEqual(value);
  expect(() => checkedRows(parts, { value }, ["PARTNAME", "COST"])).toThrow("lacks the column COST");
  expect(() => checkedRows(parts, { value: [{ COST: 1 }] }, allButFile)).toThrow("lacks the column PARTNAME");
});
