import { describe, expect, test } from "vitest";
import { createTenant } from "@/lib/simulator/server/model/call";
import { withDefaults } from "@/lib/simulator/server/model/quirks";
import { catchRejection } from "@/lib/simulator/server/model/reply";
import { write } from "@/lib/simulator/server/write";
import { expectBalancedBooks, reader } from "@/testing/books";
import { BUSINESSES, createDemoCompany, SMALL } from "@/testing/demo-company";
import { randomBusiness } from "@/testing/random-business";
import { sample } from "@/testing/sample";
import { createCompany, type SimulatedCompany } from "../simulated-company";
import { seeded } from "./random";

const DOCUMENTS = [
  { form: "ORDERS", lines: "ORDERITEMS", party: "CUSTNAME", basis: ["CPROFNUM", "CPROF"] },
  { form: "DOCUMENTS_D", lines: "TRANSORDER_D", party: "CUSTNAME", basis: ["ORDNAME", "ORDERS"] },
  { form: "DOCUMENTS_D", lines: "TRANSORDER_D", party: "CUSTNAME", basis: ["ORDNAME", "ORDERS"] },
  { form: "PORDERS", lines: "PORDERITEMS", party: "SUPNAME" },
  { form: "DOCUMENTS_P", lines: "TRANSORDER_P", party: "SUPNAME", basis: ["ORDNAME", "PORDERS"] },
  { form: "DOCUMENTS_N", lines: "TRANSORDER_N", party: "CUSTNAME" },
  { form: "DOCUMENTS_T", lines: "TRANSORDER_T" },
  { form: "CINVOICES", lines: "CINVOICEITEMS", party: "CUSTNAME", basis: ["DOCNO", "DOCUMENTS_D"] },
  { form: "EINVOICES", lines: "EINVOICEITEMS", party: "CUSTNAME" },
  { form: "PINVOICES", lines: "PINVOICEITEMS", party: "SUPNAME", basis: ["DOCNO", "DOCUMENTS_P"] },
];

/** Sends writes of every kind, sensible or not, and gives how many were saved. */
function writeAtRandom(company: SimulatedCompany, seed: number, count: number) {
  const random = seeded("writes", seed);
  const { rows } = reader(company);
  const { status } = company.facts().cast;
  const recent = (form: string) => random.pick(company.rows(form).slice(-6));
  const code = (form: string, column: string) => random.pick(company.rows(form).slice(0, 12)).values[column];
  const quantity = () => random.pick([0, 1, 2, 2.5, 7, 40, 1_000_000]);
  const newLine = () => ({ PARTNAME: code("LOGPART", "PARTNAME"), TQUANT: quantity() });
  const address = (form: string, { values }) =>
    `${form}(${company.schema.type(form).key.map((name) => `${name}='${encodeURIComponent(values[name])}'`)})`;

  function request(): [string, string, object?] {
    const { form, lines, party, basis } = random.pick(DOCUMENTS);
    const subform = `${lines}_SUBFORM`;
    const partyCode = () => (party ? { [party]: code(party === "CUSTNAME" ? "CUSTOMERS" : "SUPPLIERS", party) } : {});
    const warehouse = () => code("WAREHOUSES", "WARHSNAME");
    const kind = random.int(0, 9);
    const row = recent(form);
    if (kind < 2 || !row)
      return [
        "POST",
        form,
        { ...partyCode(), ...(!party && { TOWARHSNAME: warehouse() }), [subform]: [newLine(), newLine()] },
      ];
    if (kind < 4 && basis) {
      const named = recent(basis[1]);
      const [first] = company.children(
        [{ property: basis[1], row: named }],
        company.schema.type(basis[1]).links[0].property,
      );
      const own =
        first && random.chance(0.5) ? { [subform]: [{ PARTNAME: first.values.PARTNAME, TQUANT: quantity() }] } : {};
      return ["POST", form, { [basis[0]]: named.values[basis[0]], ...own }];
    }
    if (kind === 4 && company.schema.sets.has("SERIAL")) {
      const made = random.pick(rows("LOGPART").filter(({ TYPE }) => TYPE === "P")).PARTNAME;
      const change = random.pick([{ CLOSEDBOOL: "Y" }, { QUANT: quantity() }, { SERIALSTATUSDES: status.cancelled }]);
      return random.chance(0.4)
        ? ["POST", "SERIAL", { PARTNAME: made, QUANT: quantity() }]
        : ["PATCH", address("SERIAL", recent("SERIAL")), change];
    }
    const path = address(form, row);
    if (kind < 6) {
      const statusColumn = form === "ORDERS" ? "ORDSTATUSDES" : "STATDES";
      const state = { [statusColumn]: random.pick([status.cancelled, status.draft, status.final, status.completed]) };
      return [
        "PATCH",
        path,
        random.pick([state, state, partyCode(), { PERCENT: 7 }, { WARHSNAME: warehouse() }, { FINAL: "Y" }]),
      ];
    }
    const line = random.pick(company.children([{ property: form, row }], subform))?.values;
    if (kind === 6 || !line) return ["POST", `${path}/${subform}`, newLine()];
    const linePath = `${path}/${subform}(KLINE=${line.KLINE}${line.TYPE ? `,TYPE='${line.TYPE}'` : ""})`;
    if (kind === 7) return ["DELETE", linePath];
    return [
      "PATCH",
      linePath,
      random.pick([{ TQUANT: quantity() }, { TQUANT: quantity() }, newLine(), { PRICE: 3.33 }, { CLOSEDBOOL: "Y" }]),
    ];
  }

  let saved = 0;
  for (let left = count; left > 0; left--) {
    const [method, path, body] = request();
    const tenant = createTenant(company, withDefaults({ deepInsertPartlySaved: random.chance(0.5) }));
    const now = `${company.today()}T10:00:00`;
    const reply = catchRejection(() =>
      write({ tenant, root: "", language: "en", method, path, query: "", body: JSON.stringify(body), now }),
    );
    expect(reply.status, `${method} ${path} ${JSON.stringify(body)}: ${reply.body}`).toBeLessThan(404);
    if (tenant.transactions > 0) saved++;
  }
  return saved;
}

function holdThroughWrites(company: SimulatedCompany, seed: number) {
  const { cancelled } = company.facts().cast.status;
  expectBalancedBooks(company, cancelled);
  expect(writeAtRandom(company, seed, 400)).toBeGreaterThan(80);
  expectBalancedBooks(company, cancelled);
  company.continueTo("2026-04-20");
  expectBalancedBooks(company, cancelled);
}

describe("the books balance after the history, after random writes, and a month later", () => {
  const today = "2026-03-15";
  const seeds = Number(process.env.SHOWROOM_SEEDS ?? sample(3, 1));

  test.each(sample(BUSINESSES, ["wholesale-us"]))(
    "in %s",
    (name) => holdThroughWrites(createDemoCompany({ name, today, size: SMALL }), name.length),
    60_000,
  );

  test.each(Array.from({ length: seeds }, (_, seed) => seed))(
    "in a business made from random lists, seed %i",
    (seed) => {
      holdThroughWrites(createCompany({ business: randomBusiness(seed), today, size: SMALL }), seed);
    },
    60_000,
  );
});
