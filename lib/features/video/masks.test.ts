import { describe, expect, test } from "vitest";
import { MASK, masked, masksFor } from "./masks";
import { fieldsIn } from "./options";

const names = ["CDES", "PRICE", "QPRICE", "DUEDATE", "CUSTNAME", "DETAILS"];
const forms = [{ fields: names.map((name) => ({ name, label: { he: name, en: name } })) }];
const hiding =
  (fields, result, call = {}) =>
  (text) =>
    masked(text, masksFor(fields, { calls: [{ result, ...call }], forms })).replaceAll(MASK, "#");

describe("a masked field's value is hidden", () => {
  test("as a whole name, by its first words, after a Hebrew preposition and with either kind of quotes", () => {
    const hide = hiding(["CDES"], { rows: [{ CDES: 'גליל כלי עבודה בע"מ' }, { CDES: "Galil Tools (1998) Ltd" }] });
    expect(hide("קיבלתי מגליל כלי עבודה בע״מ הזמנה")).toBe("קיבלתי מ# הזמנה");
    expect(hide("On GALIL TOOLS’ order, and Galil\u00a0Tools (1998) Ltd.")).toBe("On #’ order, and #.");
  });

  test("as a result's JSON and a request write it", () => {
    const hide = hiding(["CDES"], [{ CDES: 'אלון בע"מ' }, { CDES: "O'Neil" }]);
    expect(hide(JSON.stringify({ CDES: 'אלון בע"מ' }))).toBe('{"CDES":"#"}');
    expect(hide("CDES eq 'O''Neil'")).toBe("CDES eq '#'");
  });

  test("whole, when another value begins like it", () => {
    const hide = hiding(["CDES"], [{ CDES: "Cohen Brothers" }, { CDES: "Cohen Brothers North" }]);
    expect(hide("Cohen Brothers North")).toBe("#");
  });

  test("when a report gave it, under the name of the report's column", () => {
    const columns = ["CUSTDES", "total"].map((name) => ({ name, label: { he: name, en: name } }));
    const hide = hiding(["TOTAL"], {}, { analysis: { columns, rows: [["Galil", 1520.6]], totals: { total: 9000 } } });
    expect(hide("Galil owes 1,521 of 9,000")).toBe("Galil owes # of #");
  });

  test("when the panel has cut it short", () => {
    const long = "x".repeat(90);
    expect(hiding(["DETAILS"], { DETAILS: long })(`(${long.slice(0, 60)}…)`)).toBe("(#…)");
  });

  test("in each way that a number is written, but not inside other numbers, dates and codes", () => {
    const hide = hiding(["PRICE"], [{ PRICE: 1331.046 }, { PRICE: -12 }]);
    expect(hide("₪1,331.05, 1331.046, 1,331 or 1,331.0460")).toBe("₪#, #, # or #");
    expect(hide("ל־12 ₪, -12.00, 12.")).toBe("ל־# ₪, -#, #.");
    const others = "112 120 12.5 26/12/26 12:30 SO12";
    expect(hide(others)).toBe(others);
  });

  test("in each way that a date is written", () => {
    const hide = hiding(["DUEDATE"], { DUEDATE: "2026-03-05T00:00:00+02:00" });
    expect(hide("05/03/26, 05/03/2026, 2026-03-05, 5 March 2026, 5 במרץ 2026")).toBe("#, #, #, #, #");
  });

  test("when a line is quoted from remarks", () => {
    const hide = hiding(["DETAILS"], { DETAILS: "<p dir=rtl>Owes us money</p><p>Call Dana first</p>" });
    expect(hide("It says: “Call Dana first”")).toBe("It says: “#”");
  });

  test("when it is a code of digits", () => {
    const hide = hiding(["CUSTNAME"], [{ CUSTNAME: "10023" }, { CUSTNAME: "007" }]);
    expect(hide("customers 10023 and 007")).toBe("customers # and #");
  });

  test("when it stood only in a condition or in a total", () => {
    const where = [
      { field: "CDES", op: "in", values: ["Alon Ltd"] },
      { field: "DETAILS", op: "eq", value: "urgent" },
    ];
    const hide = hiding(
      ["CDES", "QPRICE"],
      [{ where }, { values: { "sum_ORDERITEMS_SUBFORM.QPRICE": 20010, count: 7 } }],
    );
    expect(hide("Alon Ltd: 7 urgent orders, 20,010")).toBe("#: 7 urgent orders, #");
  });
});

test("the refusal of a masked price does not give the floor away", () => {
  const en = "Part P-100 would sell at 12 ILS, and its floor is 1,400.5 ILS.";
  const refused = { arguments: { values: { PRICE: 12 } }, problem: { reason: { en } } };
  expect(hiding(["PRICE"], {}, refused)(en)).toBe("Part P-100 would sell at # ILS, and its floor is # ILS.");
  expect(hiding(["CDES"], {}, refused)(en)).toBe(en);
});

test("a field with no values hides no text", () => {
  expect(hiding(["CDES"], [{ CDES: null }, { CDES: " " }])("as it was")).toBe("as it was");
});

test("a misspelt field is refused, since it would hide nothing", () => {
  expect(() => masksFor(["PRISE"], { calls: [], forms })).toThrow(
    expect.objectContaining({ kind: "unknown_field", hint: expect.stringContaining("Did you mean PRICE") }),
  );
});

test("fields are read as people paste them", () => {
  expect(fieldsIn(" cdes,\u200fPRICE ; qprice\n")).toEqual(["CDES", "PRICE", "QPRICE"]);
});
