import { expect } from "vitest";
import type { SimulatedCompany } from "@/lib/simulator/simulated-company";
import { reader, sums } from "./books";

const largest = (totals: Record<string, number>) => Object.entries(totals).sort((a, b) => b[1] - a[1])[0]?.[0];
const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** Finds each story as an analyst would, from the rows alone, and checks that it is about the row that the cast names. */
export function expectStories(company: SimulatedCompany) {
  const { rows, withRows } = reader(company);
  const { cast } = company.facts();
  const age = (date: string) => daysBetween(date, company.today());
  const sold = rows("SALESINVOICEITEMS")
    .filter(({ FINAL }) => FINAL)
    .map((row) => ({ ...row, age: age(row.IVDATE), net: row.DISPRICE * row.EXCH }));
  const between = (oldest: number, newest: number) => sold.filter((row) => row.age <= oldest && row.age > newest);

  // The largest debt is over its limit, and its invoices are paid later and later.
  const debts = rows("OBLIGO");
  const debtor = largest(
    sums(
      debts,
      (row) => row.CUSTNAME,
      (row) => row.ACC_DEBIT,
    ),
  );
  expect(debtor).toBe(cast.debtor.CUSTNAME);
  expect(
    largest(
      sums(
        debts,
        (row) => row.CUSTNAME,
        (row) => Math.max(row.ACC_DEBIT - row.MAX_CREDIT, 0),
      ),
    ),
  ).toBe(debtor);
  const paid = withRows("CINVOICES", "IVPAY").filter(
    ({ header }) => header.CUSTNAME === debtor && header.IVRECONDATE && header.DEBIT === "D",
  );
  const delays = paid.map(({ header, rows: [due] }) => daysBetween(due.PAYDATE, header.IVRECONDATE));
  expect(delays[0]).toBeLessThan(15);
  expect(delays.at(-1)).toBeGreaterThan(90);

  // Of those who have not ordered for four months, one bought far more than any other.
  const active = new Set(
    rows("ORDERS")
      .filter((row) => age(row.CURDATE) < 120)
      .map((row) => row.CUSTNAME),
  );
  const lost = between(730, 0).filter((row) => !active.has(row.CUSTNAME));
  expect(
    largest(
      sums(
        lost,
        (row) => row.CUSTNAME,
        (row) => row.net,
      ),
    ),
  ).toBe(cast.quiet_customer.CUSTNAME);

  // One part holds up the most late orders. There is none of it, and its purchase order is weeks late.
  const parts = withRows("LOGPART", "LOGCOUNTERS").map(({ header, rows: [counters] }) => ({ ...header, ...counters }));
  const empty = new Set(parts.filter((part) => part.BALANCE < part.ORDERS).map((part) => part.PARTNAME));
  const waiting = rows("ORDISINGLE").filter(
    (line) => line.TBALANCE > 0 && age(line.DUEDATE) > 0 && empty.has(line.PARTNAME),
  );
  const late = rows("PORDISINGLE").filter((line) => line.TBALANCE > 0 && age(line.REQDATE) > 14);
  const heldUp = sums(
    waiting.filter((line) => late.some(({ PARTNAME }) => PARTNAME === line.PARTNAME)),
    (line) => line.PARTNAME,
    () => 1,
  );
  expect(Object.keys(heldUp)).toEqual([cast.short_part.PARTNAME]);
  expect(heldUp[cast.short_part.PARTNAME]).toBeGreaterThanOrEqual(3);
  expect(late.find((line) => line.PARTNAME === cast.short_part.PARTNAME).ORDNAME).toBe(
    cast.late_purchase_order.ORDNAME,
  );

  // One family's margin has fallen, by more than any other's.
  const families = new Map(parts.map((part) => [part.PARTNAME, part.FAMILYNAME]));
  function margins(lines) {
    const cost = sums(
      lines,
      (row) => families.get(row.PARTNAME),
      (row) => row.EXTCOST,
    );
    return Object.entries(
      sums(
        lines,
        (row) => families.get(row.PARTNAME),
        (row) => row.net,
      ),
    ).map(([family, net]) => [family, 1 - cost[family] / net]);
  }
  const before = Object.fromEntries(margins(between(1200, 540)));
  const falls = Object.fromEntries(
    margins(between(180, -1)).map(([family, margin]) => [family, (before[family] ?? margin) - margin]),
  );
  expect(largest(falls)).toBe(cast.eroding_family.FAMILYNAME);
  expect(falls[cast.eroding_family.FAMILYNAME]).toBeGreaterThan(0.025);

  // Of the parts that have not left a warehouse for a year, one holds the most money.
  const moving = new Set(
    rows("LOGFILE")
      .filter((row) => row.WARHSNAME && age(row.CURDATE) < 365)
      .map((row) => row.PARTNAME),
  );
  const idle = parts.filter((part) => !moving.has(part.PARTNAME));
  expect(
    largest(
      sums(
        idle,
        (part) => part.PARTNAME,
        (part) => part.BALANCE * part.COST,
      ),
    ),
  ).toBe(cast.dead_part.PARTNAME);
}
