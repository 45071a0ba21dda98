import { expect, test } from "vitest";
import { profileFile } from "@/testing/profile";
import { settingsOf } from "./settings";

const ROOT = "https://erp.example/odata/Priority/tabula.ini/acme";
const OTHER = "https://erp.example/odata/Priority/tabula.ini/other";
const LOGIN = { PRIORITY_TOKEN: "token" };
const named = () => profileFile(`version: 1\ntenant: ${ROOT}/$metadata`);

test("the demo company's price floor holds on the simulator, and on no tenant", () => {
  expect(settingsOf({}, {}).profile.rules).toMatchObject([{ kind: "price_floor" }]);
  expect(settingsOf({ url: ROOT }, LOGIN).profile.rules).toEqual([]);
  expect(settingsOf({ profile: profileFile("version: 1") }, {}).profile.rules).toEqual([]);
});

test("a profile that names a tenant runs on it, and never on the simulator", () => {
  expect(settingsOf({ profile: named() }, LOGIN).target).toMatchObject({ kind: "tenant", tenant: { root: ROOT } });
  expect(settingsOf({ profile: named(), url: `${ROOT}/` }, LOGIN).target.kind).toBe("tenant");
  expect(() => settingsOf({ profile: named() }, {})).toThrow(/No login/);
});

test.each([
  [{ url: OTHER }, {}],
  [{}, { PRIORITY_URL: OTHER }],
  [{ simulator: true }, {}],
  [{ metadata: "schema.xml" }, {}],
])("a profile's tenant that disagrees with %j %j is an error", (flags, variables) => {
  expect(() => settingsOf({ profile: named(), ...flags }, { ...LOGIN, ...variables })).toThrow(/is for the tenant/);
});

test("each tenant and profile has a state folder of its own", () => {
  const [first, second] = [profileFile("version: 1"), profileFile("version: 1")];
  const starts = [{}, { profile: first }, { profile: second }, { url: ROOT }, { url: ROOT, profile: first }];
  expect(new Set(starts.map((flags) => settingsOf(flags, LOGIN).stateDir)).size).toBe(starts.length);
  const respelt = first.replace("client.yaml", "./client.yaml");
  expect(settingsOf({ profile: respelt }, {}).stateDir).toBe(settingsOf({ profile: first }, {}).stateDir);
});
