import { describe, expect, test } from "vitest";
import { ISRAEL } from "@/lib/simulator/erp/countries/israel";
import { reader, sums } from "@/testing/books";
import { BUSINESSES, createDemoCompany, SMALL } from "@/testing/demo-company";
import { randomBusiness } from "@/testing/random-business";
import { sample } from "@/testing/sample";
import { expectStories } from "@/testing/stories";
import { isoDate } from "../erp/days";
import { createCompany } from "../simulated-company";

describe.each(sample(BUSINESSES, ["food", "plastics"]))("%s", (name) => {
  test("has its stories on 2 January, and still after a month unused", () => {
    const company = createDemoCompany({ name, today: "2027-01-02", size: 0.25 });
    expectStories(company);
    company.continueTo("2027-02-03");
    expectStories(company);
    expect(reader(company).rows("ORDERS").at(-1).CURDATE > "2027-01-28").toBe(true);
  }, 60_000);
});

test("a business made from five names has them too", () => {
  expectStories(createCompany({ business: randomBusiness(1, 5), today: "2026-08-10", size: 0.25 }));
});

test.each([1, 2, 3])("lists of %i rows make a company, without the stories that they have no room for", (rows) => {
  const company = createCompany({ business: randomBusiness(rows, rows), today: "2026-08-10", size: SMALL });
  const { customer, draft_order, debtor } = company.facts().cast;
  expect(draft_order?.CUSTNAME).toBe(customer.CUSTNAME);
  expect(debtor === undefined).toBe(rows === 1);
});

test("food has lots about to expire, with more in them than a month sells, and ships none that has", () => {
  const company = createDemoCompany({ name: "food", today: "2026-03-15", size: 0.25 });
  for (const today of ["2026-03-15", "2026-04-20"]) {
    company.continueTo(today);
    const { rows, withRows } = reader(company);
    const { PARTNAME, SERIALNAME, EXPIRYDATE } = company.facts().cast.expiring_lot;
    const lots = withRows("LOGPART", "PARTBALANCE").flatMap((part) => part.rows);
    const shipped = rows("LOGFILE").filter(({ TYPE }) => TYPE === "D");
    const monthAgo = isoDate(Date.parse(today) / 86_400_000 - 30);
    const sold = sums(
      shipped.filter((row) => row.CURDATE > monthAgo),
      (row) => row.PARTNAME,
      (row) => row.TQUANT,
    );
    expect(lots.find((lot) => lot.SERIALNAME === SERIALNAME).TBALANCE).toBeGreaterThan(sold[PARTNAME] ?? 0);
    expect((Date.parse(EXPIRYDATE) - Date.parse(today)) / 86_400_000).toBeLessThanOrEqual(30);
    expect(lots.filter((lot) => lot.EXPIRYDATE && lot.EXPIRYDATE < today)).toEqual([]);
    const expiry = new Map(
      withRows("DOCUMENTS_P", "TRANSORDER_P").flatMap((receipt) =>
        receipt.rows.map((line) => [line.SERIALNAME, line.EXPDATE]),
      ),
    );
    expect(shipped.filter((row) => row.SERIALNAME && expiry.get(row.SERIALNAME) < row.CURDATE)).toEqual([]);
  }
});

test("plastics has a late work order that waits for one component, which a late purchase order would bring", () => {
  const company = createDemoCompany({ name: "plastics", today: "2026-03-15", size: 0.25 });
  const { rows, withRows } = reader(company);
  const { waiting_work_order, missing_component } = company.facts().cast;
  const stock = new Map(
    withRows("LOGPART", "LOGCOUNTERS").map(({ header, rows: [row] }) => [header.PARTNAME, row.BALANCE]),
  );
  const { header, rows: kit } = withRows("SERIAL", "KITITEMS").find(
    (each) => each.header.SERIALNAME === waiting_work_order.SERIALNAME,
  );
  expect([header.CLOSEDBOOL, header.PEDATE < "2026-03-15"]).toEqual([null, true]);
  expect(kit.filter((line) => line.TBALANCE > stock.get(line.PARTNAME)).map((line) => line.PARTNAME)).toEqual([
    missing_component.PARTNAME,
  ]);
  const bought = rows("PORDISINGLE").filter(
    (line) => line.PARTNAME === missing_component.PARTNAME && line.TBALANCE > 0,
  );
  expect(bought.map((line) => line.REQDATE < "2026-03-01")).toEqual([true]);
});

test("Israel's holidays fall where the Hebrew calendar has them", () => {
  const hebrew = new Intl.DateTimeFormat("en-u-ca-hebrew", { day: "numeric", month: "long", timeZone: "UTC" });
  for (let year = 2022; year < 2060; year++) {
    const dates = ISRAEL.holidays(year).map((day) => hebrew.format(day * 86_400_000));
    expect(dates.join()).toBe("15 Nisan,21 Nisan,6 Sivan,1 Tishri,2 Tishri,10 Tishri,15 Tishri,22 Tishri");
  }
});
