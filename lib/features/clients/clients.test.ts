import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { packBackup, readBackup } from "@/lib/core/client-folder/backup";
import { snapshotClosed, withDatabase } from "@/lib/core/client-folder/snapshot";
import { contrastWithWhite } from "@/lib/core/policy/color";
import { createClientMaker } from "@/lib/server/client-maker";
import { resolveSettings, settingsOfClient } from "@/lib/server/settings/settings";
import { readBusiness } from "@/lib/simulator/business/read";
import { startSimulator } from "@/lib/simulator/server/server";
import { scratchDir } from "@/testing/scratch";
import { tinyCompany } from "@/testing/tiny-company";
import { makeClientId, parseClientName } from "./client-name";
import { createClient } from "./create";
import { addFromBackup } from "./from-backup";
import { listClients } from "./listing";
import { parseLogin, saveLogin, testLogin } from "./login";
import { archiveClient, copyClient, unarchiveClient } from "./manage";

const maker = createClientMaker({ flags: {}, env: { PRIORITY_USER: "other", PRIORITY_PASSWORD: "tenant" } });
const upload = (name, content) => ({ name, data: gzipSync(content).toString("base64") });
const SIMULATED = { name: "Acme", language: "en", erp: { trade: "wholesale-us", sheets: [] } };
const TENANT = {
  ...SIMULATED,
  erp: { address: "https://erp.example/odata/Priority/t.ini/acme/ORDERS", token: "S3CRET" },
};
const settingsOf = (dataDir, client) => resolveSettings({ dataDir, client }, {});
const ids = (cards) => cards.map(({ id }) => id);
const list = (dataDir) => listClients(dataDir, { openId: () => "" });

test.each([
  ['\u200f גליל  שיווק בע"מ ', "גליל-שיווק-בעמ"],
  ["Nordic A/S", "nordic-a-s"],
  ["CON", "con-2"],
  ["Taken", "taken-2"],
])("%s gets the folder %s", (name, id) => {
  expect(makeClientId(parseClientName(name), ["TAKEN"])).toBe(id);
});

test.each([
  [{ name: "../../etc" }, /path of a file/],
  [{ name: "C:\\Users\\dana" }, /path of a file/],
  [{ name: " . " }, /Give the client a name/],
  [{ name: "x".repeat(81) }, /at most 80/],
  [{ logo: btoa("<svg><script>alert(1)</script></svg>") }, /must be a PNG/],
  [{ erp: { trade: "../profiles/demo.yaml", sheets: [] } }, /no trade/],
  [{ erp: { ...SIMULATED.erp, metadata: upload("page.xml", "<html></html>") } }, /page.xml is not a whole/],
  [{ erp: { ...TENANT.erp, address: "erp.example" } }, /address must be/],
  [{ erp: { ...TENANT.erp, address: "http://erp.example/odata/Priority/t.ini/acme" } }, /unencrypted/],
  [{ erp: { ...TENANT.erp, token: 'a"\nPRIORITY_URL=x' } }, /token alone/],
])("bad input is named, and leaves no folder: %j", async (change, message) => {
  const dataDir = scratchDir();
  await expect(createClient(dataDir, maker, { ...SIMULATED, ...change })).rejects.toThrow(message);
  expect(readdirSync(dataDir, { recursive: true }).filter((path) => path !== "clients")).toEqual([]);
});

test("a misnamed setting that means a tenant stops a plain start, and no client of the Clients page", async () => {
  const [dataDir, env] = [scratchDir(), { PRIORITY_API_URL: TENANT.erp.address }];
  const simulated = await createClient(dataDir, maker, SIMULATED);
  const real = await createClient(dataDir, maker, { ...TENANT, name: "Real" });
  expect(() => resolveSettings({ dataDir }, env)).toThrow("seems to name a tenant");
  const first = resolveSettings({ dataDir, simulator: true }, env);
  expect([simulated, real].map((id) => settingsOfClient(first, id).target.kind)).toEqual(["simulator", "tenant"]);
});

test("a sheet whose headings tell nothing is shown, and read by the columns that a person chose", async () => {
  const file = upload("goods.csv", "מחירון 2026\nמה;כמה\nדבש הדרים;32,5\nדבש בר;41\n");
  const unknown = await maker.previewSheet("food", { list: "parts", file, choice: {} });
  expect(unknown).toMatchObject({ rows: 0, problem: { message: expect.stringMatching(/which column/) } });
  const sheet = { list: "parts", file, choice: { headerRow: 1, columns: { name: 0, price: 1 } } };
  expect(await maker.previewSheet("food", sheet)).toMatchObject({ headings: ["מה", "כמה"], rows: 2 });
  const huge = { ...sheet, file: upload("huge.csv", Buffer.alloc(11 * 2 ** 20)) };
  await expect(maker.previewSheet("food", huge)).rejects.toThrow("huge.csv is too large: the most is 10 MB.");

  const dataDir = scratchDir();
  const metadata = upload("m.xml", Buffer.from(`\ufeff${tinyCompany().metadata("he").body}`, "utf16le"));
  const colors = { bar: "#102040", accent: "#ffee00" };
  const erp = { trade: "food", sheets: [sheet], metadata };
  const { target, profile } = settingsOf(dataDir, await createClient(dataDir, maker, { ...SIMULATED, colors, erp }));
  expect(readBusiness(target.business.file).parts).toMatchObject([{ name: "דבש הדרים", price: 32.5 }, { price: 41 }]);
  expect(readFileSync(target.metadataFile, "utf8")).toBe(tinyCompany().metadata("he").body.trim());
  expect(profile.rules).toMatchObject([{ kind: "price_floor", currency: "ILS" }]);
  expect(profile.branding.colors.bar).toBe(colors.bar);
  expect(contrastWithWhite(profile.branding.colors.accent)).toBeCloseTo(5.2, 0);
});

test("a tenant's token is the user's alone, and is in no list, copy or file; nor do agents' tokens move", async () => {
  const dataDir = scratchDir();
  const id = await createClient(dataDir, maker, TENANT);
  await expect(createClient(dataDir, maker, TENANT)).rejects.toThrow(/already a client named Acme/);
  const { target, clientDir, stateDir } = settingsOf(dataDir, id);
  expect(target.tenant).toMatchObject({ root: "https://erp.example/odata/Priority/t.ini/acme", user: "S3CRET" });
  if (process.platform !== "win32") expect(statSync(join(clientDir, "login.env")).mode & 0o777).toBe(0o600);
  mkdirSync(stateDir);
  withDatabase(stateDir, ({ run }) =>
    run("INSERT INTO tokens (id, hash, holder, role, created_at) VALUES ('t', 'h', 'Dana', 'sales', '')"),
  );
  writeFileSync(join(stateDir, "operator-secret"), "S3CRET");
  mkdirSync(join(clientDir, "scenarios"));
  writeFileSync(join(clientDir, "scenarios", "own.yaml"), "version: 1");

  const bytes = await packBackup(clientDir, { client: id }, snapshotClosed);
  for (const content of Object.values(unzipSync(bytes))) expect(Buffer.from(content).includes("S3CRET")).toBe(false);
  const moved = join(dataDir, "clients", addFromBackup(dataDir, "acme.zip", readBackup("acme.zip", bytes)));
  expect(withDatabase(stateDir.replace(clientDir, moved), ({ all }) => all("SELECT * FROM tokens"))).toMatchObject([
    { holder: "Dana", revoked_at: expect.any(String) },
  ]);
  const copy = join(dataDir, "clients", copyClient(dataDir, id, "Acme West"));
  expect(readdirSync(copy).sort()).toEqual(["profile.yaml", "scenarios"]);
  expect(readFileSync(join(copy, "profile.yaml"), "utf8")).toMatch(/^# A client[\s\S]*name: Acme West/);

  const { clients } = list(dataDir);
  expect(clients.map(({ id, needsToken }) => [id, needsToken])).toEqual([
    ["acme", false],
    ["acme-2", true],
    ["acme-west", true],
  ]);
  expect(JSON.stringify(clients)).not.toContain("S3CRET");
});

test("a new token leaves the licence in place, and a copy does not notify the first client's managers", async () => {
  const dataDir = scratchDir();
  const id = await createClient(dataDir, maker, TENANT);
  const { clientDir, target } = settingsOf(dataDir, id);
  appendFileSync(join(clientDir, "login.env"), "PRIORITY_APP_ID=APP1\r\nPRIORITY_APP_KEY=KEY1\r\n");
  appendFileSync(join(clientDir, "profile.yaml"), "approval: { notify_url: https://chat.example/hook }\n");
  saveLogin(clientDir, { address: target.tenant.root, token: "NEW" });
  expect(settingsOf(dataDir, id).target.tenant).toMatchObject({ user: "NEW", app: { id: "APP1", key: "KEY1" } });
  const copy = copyClient(dataDir, id, "Acme West");
  expect(readFileSync(join(dataDir, "clients", copy, "profile.yaml"), "utf8")).not.toContain("chat.example");
});

test("an archived client keeps its files and its folder's name, and the presenter passes to the next", async () => {
  const dataDir = scratchDir();
  await createClient(dataDir, maker, SIMULATED);
  archiveClient(dataDir, "acme");
  expect(await createClient(dataDir, maker, SIMULATED)).toBe("acme-2");
  expect([ids(list(dataDir).clients), ids(list(dataDir).archived)]).toEqual([["acme-2"], ["acme"]]);
  expect(() => unarchiveClient(dataDir, "../acme-2")).toThrow(/no client/);
  unarchiveClient(dataDir, "acme");
  const file = join(dataDir, "clients/acme/profile.yaml");
  expect(existsSync(file)).toBe(true);

  writeFileSync(file, 'presenter: { name: Noa, phone: "0501234567" }\n', { flag: "a" });
  const next = await createClient(dataDir, maker, { ...SIMULATED, name: "Next" });
  expect(settingsOf(dataDir, next).profile.presenter).toMatchObject({ name: { en: "Noa" }, phone: "0501234567" });
});

test("testing a connection sends a refused token only once, and takes a closed form for a good login", async () => {
  const simulator = await startSimulator({ company: tinyCompany() });
  onTestFinished(() => simulator.close());
  let stored: unknown;
  const memory = { get: () => stored, set: (value) => (stored = value) };
  const attempt = (token) =>
    testLogin(maker.reachTenant(parseLogin({ address: simulator.root, token })), memory, AbortSignal.timeout(20_000));
  for (let time = 0; time < 3; time++) await expect(attempt("wrong")).rejects.toThrow(/refused this token/);
  expect(simulator.requests).toHaveLength(1);
  expect(await attempt(" 123\u200f")).toEqual({ ordersOpen: true });
  simulator.quirks.closedShare = 1;
  expect(await attempt("123")).toEqual({ ordersOpen: false });
});
