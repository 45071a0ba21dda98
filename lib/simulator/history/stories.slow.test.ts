import { expect, test } from "vitest";
import { expectBalancedBooks, reader } from "@/testing/books";
import { BUSINESSES, createDemoCompany } from "@/testing/demo-company";
import { randomBusiness } from "@/testing/random-business";
import { expectStories } from "@/testing/stories";
import { createCompany } from "../simulated-company";

// A working day, a weekend, New Year, a leap day, and the day after Yom Kippur.
const DAYS = ["2026-06-17", "2026-11-07", "2027-01-02", "2028-02-29", "2027-10-12"];

test.each(BUSINESSES.flatMap((name) => DAYS.map((today) => [name, today])))(
  "%s, at its full size, has its stories on %s",
  (name, today) => {
    const company = createDemoCompany({ name, today });
    expectStories(company);
    const { cast } = company.facts();
    const open = reader(company)
      .rows("ORDERS")
      .filter((row) => row.CUSTNAME === cast.customer.CUSTNAME && !row.BOOLCLOSED);
    expect([open.length, open.filter((row) => row.ORDSTATUSDES === cast.status.draft).length]).toEqual([12, 1]);
    if (today === DAYS[0]) expectBalancedBooks(company, cast.status.cancelled);
  },
  120_000,
);

test.each([5, 5, 12, 40, 300, 20_000].map((rows, seed) => [rows, seed]))(
  "lists of %i rows (seed %i) give a business with its stories",
  (rows, seed) => {
    const company = createCompany({ business: randomBusiness(seed + 10, rows), today: "2026-06-17" });
    expectStories(company);
    expectBalancedBooks(company, company.facts().cast.status.cancelled);
  },
  240_000,
);

test.each(BUSINESSES)("%s has no two customers of one name", (name) => {
  const customers = createDemoCompany({ name, today: DAYS[0] }).rows("CUSTOMERS");
  const names = customers.map(({ values }) => values.CUSTDES);
  expect(names.filter((one, index) => names.indexOf(one) < index)).toEqual([]);
});
