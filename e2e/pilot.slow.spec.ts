import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { messages } from "@/messages";
import { agentOn, httpTransport } from "./support/agent";
import { operate } from "./support/api";
import { SIMULATOR_LOGIN } from "./support/command";
import { expectConforms, SCENARIOS } from "./support/conformance";
import { freePort, NGINX, startHttpsProxy } from "./support/https-proxy";
import { connectByOAuth } from "./support/oauth-agent";
import { callsOn, expectStream } from "./support/screen";
import { test as base, expect } from "./support/test";

const { he } = messages;
const SHARED_PASSWORD = "the operator's password";
const PASSWORD = "סיסמה של עשרה תווים";
const [REP, MANAGER] = ["רמי לוי", "מיכל כהן"];
const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };
const OWN = [{ field: "AGENTCODE", op: "eq", value: "{{ person.rep }}" }];
const PROFILE = {
  version: 1,
  forms: ["CUSTOMERS", "ORDERS", "LOGPART"],
  roles: {
    rep: { writes: "auto", approve_above: 5000, writable_forms: ["ORDERS"], rows: { CUSTOMERS: OWN, ORDERS: OWN } },
  },
};

const order = (TQUANT: number) => ({
  form: "ORDERS",
  values: { CUSTNAME: "10023" },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT, PRICE: 100 }] },
  dry_run: false,
});

const test = base.extend({
  async pilot({ startApp, startSimulator }, use, info) {
    const profile = info.outputPath("client.yaml");
    writeFileSync(profile, JSON.stringify({ ...PROFILE, tenant: (await startSimulator()).link }));
    const port = await freePort();
    const app = await startApp({
      args: ["--mcp-only", "--allow-writes", "--profile", profile, "--public-url", `https://127.0.0.1:${port}`],
      env: { ...SIMULATOR_LOGIN, SHOWROOM_PASSWORD: SHARED_PASSWORD, PRIORITY_CALLS_PER_MINUTE: "1000" },
    });
    const proxy = await startHttpsProxy(info.outputPath("nginx"), port, app.origin);
    await use({ app, proxy });
    proxy.stop();
  },
});

test.skip(!NGINX, "nginx is not installed, and the pilot runs behind it.");
test.use({ ignoreHTTPSErrors: true, actionTimeout: 60_000 });

const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

async function expectUsable(page: Page, screen: string) {
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, screen).toBeLessThanOrEqual(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    )
    .toEqual([]);
}

async function signIn(page: Page, name: string, password: string) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
}

async function invite(page: Page, name: string, fill: () => Promise<void>) {
  await press(page, he.people.dialogs.add);
  await page.getByLabel(he.people.form.name).fill(name);
  await fill();
  await press(page, he.people.form.invite);
  const link = await page.getByText(/^https:.*\/invitation\?key=/).innerText();
  await press(page, he.shell.close);
  return link;
}

async function accept(page: Page, link: string) {
  await page.goto(link);
  await page.getByLabel(he.people.invitation.password).fill(PASSWORD);
  await page.getByLabel(he.people.invitation.again).fill(PASSWORD);
  await press(page, he.people.invitation.submit);
}

test("a pilot, from inviting a rep and a manager to disabling the rep", async ({ pilot, page: operator, browser }) => {
  const { app, proxy } = pilot;
  const openBrowser = async (options = {}) =>
    (await browser.newContext({ ignoreHTTPSErrors: true, ...options })).newPage();
  const [rep, manager] = [await openBrowser(), await openBrowser(PHONE)];

  await test.step("the operator invites them, and they set their passwords", async () => {
    await operator.goto(`${proxy.origin}/people`);
    await operator.getByLabel("Password").fill(SHARED_PASSWORD);
    await press(operator, "Sign in");
    const repsLink = await invite(operator, REP, async () => {
      await operator.getByText("rep", { exact: true }).click();
      await operator.getByRole("textbox", { name: /rep/ }).fill("103");
      await expectUsable(operator, "inviting");
    });
    const managersLink = await invite(operator, MANAGER, () => operator.getByLabel(he.people.rights.approve).check());
    await accept(rep, repsLink);
    await expect(rep.getByRole("main")).toContainText(`${proxy.origin}/api/mcp`);
    await press(rep, he.people.signOut);
    await expect(rep).toHaveURL(/\/login/);
    await accept(manager, managersLink);
    await expect(manager).toHaveURL(/\/inbox$/);
    await manager.context().clearCookies();
  });

  const agent = await connectByOAuth(`${proxy.origin}/api/mcp`, proxy.fetch, async (url) => {
    await rep.goto(url);
    await signIn(rep, REP, PASSWORD);
    await expect(rep.getByRole("main")).toContainText(/Office assistant.*103.*5,000/s);
    await expectUsable(rep, "consent");
    await press(rep, he.people.consent.allow);
    await expect(rep.getByText("Connected")).toBeVisible();
  });
  await rep.goto(proxy.origin);
  await expectStream(rep, "live");

  await test.step("the rep's agent sees only their customers", async () => {
    const query = { form: "CUSTOMERS", fields: ["CUSTNAME", "AGENTCODE"], limit: 100 };
    const { rows } = await agent.call("query_records", query);
    expect([...new Set(rows.map(({ AGENTCODE }) => AGENTCODE))]).toEqual(["103"]);
    const { secret } = await operate(app, "POST /api/tokens", { holder: "Office", role: "reader" });
    const office = await agentOn(httpTransport(app.origin, secret));
    const where = [{ field: "AGENTCODE", op: "eq", value: "101" }];
    const [{ CUSTNAME }] = (await office.call("query_records", { ...query, where })).rows;
    expect((await agent.fail("get_record", { form: "CUSTOMERS", key: { CUSTNAME } })).error.kind).toBe("not_found");
    await expect(callsOn(operator)).toHaveCount(3);
    await expect(callsOn(rep).last()).toContainText(CUSTNAME);
    await expect(callsOn(rep)).toHaveCount(2);
  });

  await test.step("the connection outlasts a restart and a lost access token", async () => {
    await app.restart();
    const before = agent.kept.tokens;
    agent.kept.tokens = { ...before, access_token: "expired" };
    expect(await agent.call("create_record", order(2))).toMatchObject({ status: "written" });
    expect(agent.kept.tokens.refresh_token).not.toBe(before.refresh_token);
  });

  await test.step("a large order waits, and the manager approves it on a phone", async () => {
    const { status, link, write_id } = await agent.call("create_record", order(300));
    expect(status).toBe("pending_approval");
    await manager.goto(link);
    await expectUsable(manager, "signing-in");
    await signIn(manager, MANAGER, PASSWORD);
    const request = manager.locator(`[data-write="${write_id}"]`);
    await expect(request).toContainText(REP);
    await expectUsable(manager, "inbox");
    await request.getByRole("button", { name: he.writes.approve }).tap();
    await expect(request).toHaveAttribute("data-status", "written");
    expect(await agent.call("get_write", { write_id })).toMatchObject({ status: "written" });
    await expect(callsOn(rep).filter({ hasText: MANAGER })).toHaveCount(1);
    await rep.setViewportSize(PHONE.viewport);
    await rep.goto(`${proxy.origin}/account?lang=en`);
    await expect(rep.getByRole("main")).toContainText("Office assistant");
    await expectUsable(rep, "account");
    await manager.goto(`${proxy.origin}/journal`);
    await expect(request).toContainText(new RegExp(`${REP}.*${MANAGER}`, "s"));
    await expectUsable(manager, "journal");
    await expect(manager.getByRole("button", { name: he.people.signOut })).toBeInViewport({ ratio: 1 });
  });

  await test.step("the rep is disabled, and is out", async () => {
    const { write_id } = await agent.call("create_record", order(400));
    await operator.setViewportSize(PHONE.viewport);
    await operator.reload();
    const card = operator.getByRole("listitem", { name: REP });
    await expect(card).toContainText("Office assistant");
    await card.getByRole("button", { name: he.people.disable }).click();
    await expectUsable(operator, "people");
    await press(operator, he.people.confirmDisable);
    await expect(rep).toHaveURL(/\/login/);
    await expect(agent.call("count_records", { form: "CUSTOMERS" })).rejects.toThrow("Unauthorized");
    await expect(manager.locator(`[data-write="${write_id}"]`)).toHaveAttribute("data-status", "refused");
    await signIn(rep, REP, PASSWORD);
    await expect(rep.getByRole("alert")).toContainText(he.gate.notices.wrong_name.message);
  });
});

test("the conformance suite passes behind the proxy", async ({ pilot: { app, proxy } }, info) => {
  // The suite can neither sign in nor send a header.
  const { secret } = await operate(app, "POST /api/tokens", { holder: "Suite", role: "reader" });
  const trust = { NODE_EXTRA_CA_CERTS: proxy.certificateFile };
  for (const scenario of SCENARIOS)
    await expectConforms(`${proxy.origin}/api/mcp/${secret}`, scenario, info.outputPath(), trust);
});
