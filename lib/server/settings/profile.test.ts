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
