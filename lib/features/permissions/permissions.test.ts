import { expect, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { profileOf } from "@/testing/profile";
import { OWN } from "@/testing/sales-reps";
import { startShowroom } from "@/testing/showroom";
import { smallDemo } from "@/testing/writing";
import { describePermissions } from "./permissions";

async function start(profile, options = {}) {
  const showroom = await startShowroom({ company: smallDemo() }, { profile, ...options });
  const permissions = await describePermissions(showroom.services);
  const roles = Object.fromEntries(permissions.roles.map((role) => [role.name, role]));
  return { ...showroom, permissions, roles };
}

const names = ({ first }) => first.map(({ name }) => name).toSorted();

test("each role is shown as writing exactly the forms in which its write is not refused", async () => {
  const profile = readProfile("demos/profiles/harbor-supply.yaml");
  const { permissions, roles, services, connect } = await start(profile);
  expect(permissions.roles.map(({ name, writes }) => `${name} ${writes}`)).toEqual([
    "reader none",
    "sales none",
    "automation dry_run",
    "assistant none",
    "buyer approve",
  ]);
  expect(names(roles.reader.readable)).toEqual(profile.forms.toSorted());
  expect(roles.buyer.budgets.transactions).toEqual({ per_hour: 20, per_day: 60 });
  expect(permissions.rules.map(({ sentence }) => sentence.en).join()).toMatch(/5,?000.*USD/);

  for (const role of permissions.roles) {
    const { client } = await connect(services.tokens.make("Dana", role.name).secret);
    const allowed = [];
    for (const form of [...profile.forms, "ORDERS", "CURRENCIES"]) {
      const input = { form, values: { NO_SUCH_FIELD: 1 }, dry_run: true };
      const { content } = await client.callTool({ name: "create_record", arguments: input });
      // Values are checked only once the write has been allowed.
      if (JSON.parse(content[0].text).error.kind === "unknown_field") allowed.push(form);
    }
    expect(names(role.writable), role.name).toEqual(allowed.toSorted());
  }
});

test("protection, missing tools, a subform alone, a misspelling and writes being off all show", async () => {
  const profile = profileOf({
    roles: {
      rates: { writes: "auto", writable_forms: ["CURRENCIES"] },
      toolless: { writes: "auto", tools: ["query_records"] },
      lines: { writes: "approve", writable_forms: ["ORDERITEMS"] },
      clerk: { hidden_fields: ["COSTT"] },
    },
  });
  const { roles, permissions } = await start(profile);
  expect([roles.rates.writes, roles.toolless.writes, roles.lines.writes]).toEqual(["none", "none", "approve"]);
  expect(names(roles.lines.writable)).toEqual(["ORDERITEMS"]);
  expect(names(permissions.protected.forms)).toContain("CURRENCIES");
  expect(roles.clerk).toMatchObject({ readable: { count: 0 }, refusal: { kind: "not_allowed" } });
  expect(permissions.tools.flatMap((tool) => tool.roles)).not.toContain("clerk");

  const tenant = await start(profile, { simulated: false });
  expect([tenant.roles.sales.writes, tenant.roles.automation.writes]).toEqual(["dry_run", "dry_run"]);
});

test("a role's rows are shown with the forms that still tell of the other rows, until those are closed too", async () => {
  const rows = { CUSTOMERS: OWN, ORDERS: OWN };
  const { roles, connect, services } = await start(
    profileOf({
      roles: {
        rep: { rows, writes: "auto", approve_above: 5000 },
        tight: { rows: { ...rows, AINVOICES: OWN }, forms: ["CUSTOMERS", "ORDERS", "AINVOICES", "AGENTS"] },
      },
    }),
  );
  expect(roles.rep.approveAbove).toBe(5000);
  const [customers, orders] = roles.rep.rows.map(({ stillOpen }) => stillOpen.map(({ name }) => name));
  expect(roles.rep.rows[0].which.en).toContain("the person’s own “rep”");
  expect(customers).toEqual(expect.arrayContaining(["AINVOICES", "OBLIGO", "ACCOUNTS_RECEIVABLE", "CPROF"]));
  expect(orders).toContain("DOCUMENTS_D");
  expect([...customers, ...orders].filter((name) => /^(ORDERS|ORDISINGLE|PORDERS)/.test(name))).toEqual([]);
  const rep = await connect(services.tokens.make("Rami", "rep").secret);
  expect((await rep.call("count_records", { form: "OBLIGO" })).count).toBeGreaterThan(0);
  expect(roles.tight.rows.flatMap(({ stillOpen }) => stillOpen)).toEqual([]);
});
