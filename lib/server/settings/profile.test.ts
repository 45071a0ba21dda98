import { realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { profileFile } from "@/testing/profile";
import { resolveSettings } from "./settings";

const ROOT = "https://erp.example/odata/Priority/tabula.ini/acme";
const OTHER = "https://erp.example/odata/Priority/tabula.ini/other";
const LOGIN = { PRIORITY_TOKEN: "token" };
const named = () => profileFile(`version: 1\ntenant: ${ROOT}/$metadata`);

test("the demo company's price floor holds on the simulator, and on no tenant", () => {
  expect(resolveSettings({}, {}).profile.rules).toMatchObject([{ kind: "price_floor" }]);
  expect(resolveSettings({ url: ROOT }, LOGIN).profile.rules).toEqual([]);
  expect(resolveSettings({ profile: profileFile("version: 1") }, {}).profile.rules).toEqual([]);
});

test("a profile that names a tenant runs on it, and never on the simulator", () => {
  expect(resolveSettings({ profile: named() }, LOGIN).target).toMatchObject({ kind: "tenant", tenant: { root: ROOT } });
  expect(resolveSettings({ profile: named(), url: `${ROOT}/` }, LOGIN).target.kind).toBe("tenant");
  expect(() => resolveSettings({ profile: named() }, {})).toThrow(/No login/);
});

test.each([
  [{ url: OTHER }, {}],
  [{}, { PRIORITY_URL: OTHER }],
  [{ simulator: true }, {}],
  [{ metadata: "schema.xml" }, {}],
])("a profile's tenant that disagrees with %j %j is an error", (flags, env) => {
  expect(() => resolveSettings({ profile: named(), ...flags }, { ...LOGIN, ...env })).toThrow(/is for the tenant/);
});

test("each tenant and profile has a state folder of its own", () => {
  const [first, second] = [profileFile("version: 1"), profileFile("version: 1")];
  const starts = [{}, { profile: first }, { profile: second }, { url: ROOT }, { url: ROOT, profile: first }];
  expect(new Set(starts.map((flags) => resolveSettings(flags, LOGIN).stateDir)).size).toBe(starts.length);
  const respelt = first.replace("client.yaml", "./client.yaml");
  expect(resolveSettings({ profile: respelt }, {}).stateDir).toBe(resolveSettings({ profile: first }, {}).stateDir);
});

test("a flag chooses the business before the profile does, and each business has a state folder of its own", () => {
  const profile = profileFile("version: 1\nbusiness: food\nleftovers: false");
  const own = join(dirname(profile), "own.yaml");
  writeFileSync(own, "");
  const resolve = (flags: object) => resolveSettings(flags, {});
  expect(resolve({ profile }).target).toMatchObject({ business: { name: "food" }, leftovers: false });
  expect(resolve({ profile, business: "plastics" }).target).toMatchObject({ business: { name: "plastics" } });
  const starts = [
    {},
    { business: "food" },
    { business: own },
    { profile },
    { profile, business: "tools" },
    { business: "food", metadata: "a.xml" },
  ];
  expect(new Set(starts.map((flags) => resolve(flags).stateDir)).size).toBe(starts.length);
  expect(resolve({ business: "tools" }).stateDir).toBe(resolve({}).stateDir);
  expect(resolve({ profile, business: "food" }).stateDir).toBe(resolve({ profile }).stateDir);
  expect(resolveSettings({ business: "food" }, { PRIORITY_URL: ROOT }).target.kind).toBe("simulator");

  writeFileSync(profile, "version: 1\nbusiness: own.yaml");
  expect(resolve({ profile }).target.business.file).toBe(realpathSync(own));
  writeFileSync(profile, "version: 1\nbusiness: fod");
  expect(() => resolve({ profile })).toThrow('no business named "fod"');
});
