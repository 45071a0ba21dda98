import { expect, test } from "vitest";
import type { Form } from "@/lib/core/catalog/form";
import { checkedRows } from "./query-context";

const fields = ["PARTNAME", "PARTDES", "COST", "EXTFILENAME"].map((name) => ({ name, label: { he: name } }));
const parts = { name: "LOGPART", title: { he: "פריטים" }, key: ["PARTNAME"], fields } as Form;

test("a column that the user may not see fails a read that names it, and not one of the whole row", () => {
  const value = [{ PARTNAME: "P-100", PARTDES: "Bolt" }];
  const allButFile = ["PARTNAME", "PARTDES", "COST"];
  expect(checkedRows(parts, { value }, { select: allButFile })).toEqual(value);
  expect(() => checkedRows(parts, { value }, { select: ["PARTNAME", "COST"] })).toThrow("withholds COST");
  expect(() => checkedRows(parts, { value: [{ COST: 1 }] }, { select: allButFile })).toThrow(
    "lacks the column PARTNAME",
  );
});
