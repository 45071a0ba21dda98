import { expect, test, vi } from "vitest";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import { profileOf } from "@/testing/profile";
import { realData } from "@/testing/real-data";
import { CUSTOMER, smallDemo, startWriting } from "@/testing/writing";
import { narrowSchema } from "./narrow-schema";
import { readProfile } from "./profile";
import { findMisspellings, strayNames } from "./stray-names";

const { schema } = smallDemo();
const meant = (settings, role = "sales") => {
  const profile = profileOf(settings);
  return findMisspellings(profile, profile.roles.get(role), schema).flatMap((one) => one.meant);
};

test.each([
  [["COSTT"], ["COST"]],
  [["LOGPART.CSOT"], ["LOGPART.COST"]],
  [["LOGPRT.COST"], ["LOGPART.COST"]],
  [["PURCHPRICE", "PURPRICE"], ["PURCHASEPRICE"]],
  [["ORDERS.TQUANT"], ["ORDERITEMS.TQUANT"]],
  [["COST", "COST2"], []],
  [["ACME_BONUS", "ACME_FORM.COST"], []],
])("the hidden fields %j are taken for slips of %j", (hidden_fields, real) => {
  expect(meant({ roles: { sales: { hidden_fields } } })).toEqual(real);
});

test("a misspelt form, protection, rule or sensitive name counts against the roles that it should hold back", () => {
  const settings = {
    roles: { reader: { hidden_forms: ["SUPPLIER"] } },
    protected: { forms: ["AGENTZ"] },
    sensitive: { fields: ["CUSTOMERS.PHON"] },
    rules: [{ kind: "range", name: "Most", form: "ORDERITEMS", field: "TQAUNT", max: 5 }],
  };
  expect(["reader", "sales", "assistant"].map((role) => meant(settings, role))).toEqual([
    ["SUPPLIERS"],
    ["AGENTS", "ORDERITEMS.TQUANT"],
    ["CUSTOMERS.PHONE"],
  ]);
});

test("a standard form that the tenant lacks is not taken for a slip of its neighbour", () => {
  const lacking = narrowSchema(schema, { hiddenForms: ["AINVOICES"] });
  const without = { ...lacking, type: (name) => (name === "AINVOICES" ? undefined : lacking.type(name)) };
  const profile = profileOf({ roles: { sales: { hidden_forms: ["AINVOICES"], hidden_fields: ["AINVOICES.QPRICE"] } } });
  expect(strayNames(profile, without)).toContain("AINVOICES");
  expect(findMisspellings(profile, profile.roles.get("sales"), without)).toEqual([]);
});

test.for(["v23.1-hebrew.csdl.json", "v2016-full.edmx.xml"])(
  "no shipped profile's role is refused on %s",
  (file, context) => {
    const real = parseSchema(realData(context, `metadata/${file}`));
    for (const name of ["demo", "carmel-foods", "harbor-supply"]) {
      const profile = readProfile(`demos/profiles/${name}.yaml`);
      expect([...profile.roles.values()].flatMap((role) => findMisspellings(profile, role, real))).toEqual([]);
    }
  },
);

test("a role whose hidden field is misspelt is served nothing, and other roles work", async () => {
  vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  const profile = profileOf({ roles: { sales: { hidden_fields: ["CUSTOMERS.PHON"] } } });
  const { sales, auto } = await startWriting({}, { profile });
  expect(await sales.fail("get_record", CUSTOMER)).toMatchObject({
    kind: "not_allowed",
    message: expect.stringContaining("CUSTOMERS.PHON, where CUSTOMERS.PHONE"),
  });
  expect((await auto.call("get_record", CUSTOMER)).record).toHaveProperty("PHONE");
});
