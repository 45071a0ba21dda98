import { expect, test } from "vitest";
import { createSizedCompany } from "@/testing/demo-company";

test("a hundredth of the large tenant has a hundredth of its orders, lines and parts, to within a tenth", () => {
  const company = createSizedCompany(3000, "2026-05-01");
  for (const [form, wanted] of Object.entries({ ORDERS: 3000, ORDISINGLE: 12_000, LOGPART: 400 })) {
    expect(Math.abs(company.rows(form).length / wanted - 1), form).toBeLessThan(0.1);
  }
  const codes = company.rows("LOGPART").map(({ values }) => values.PARTNAME);
  expect(new Set(codes).size).toBe(codes.length);
});
