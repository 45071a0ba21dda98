import { PAGES } from "./support/addresses";
import { quickIf } from "./support/sample";
import { callsOn, expectOpened } from "./support/screen";
import { cell, currentRow, grid } from "./support/screens";
import { expect, test } from "./support/test";

const env = {
  SHOWROOM_TOKEN_AUTOMATION: "automation-token",
  SHOWROOM_TOKEN_ASSISTANT: "assistant-token",
  SHOWROOM_TOKEN_SALES: "sales-token",
};
const MARKUP = `"><img id=x src=/bait> {a} [b](/bait)`;
const CODE = `A&q.B=1#'<?%+`;

for (const pages of [["/inbox", "/outbox", "/requests"], PAGES]) {
  test(
    `markup in a row, a note or a mail stays text on ${pages === PAGES ? "every page" : "its page"} and in a row's link`,
    quickIf(pages !== PAGES),
    async ({ startApp, connectAgent, browser }) => {
      test.setTimeout(300_000);
      const app = await startApp({ env });
      const agent = await connectAgent(app, { token: env.SHOWROOM_TOKEN_AUTOMATION, name: MARKUP });
      const mailer = await connectAgent(app, { token: env.SHOWROOM_TOKEN_ASSISTANT });
      await mailer.call("send_email", { to: "dana@example.com", subject: MARKUP, body: MARKUP });
      const seller = await connectAgent(app, { token: env.SHOWROOM_TOKEN_SALES });
      await seller.call("create_record", { form: "CUSTOMERS", values: { CUSTDES: MARKUP }, dry_run: false });
      await agent.call("request_change", { summary: MARKUP });
      await agent.call("find_forms", { query: MARKUP });
      await agent.call("create_record", {
        form: "CUSTOMERS",
        values: { CUSTNAME: CODE, CUSTDES: MARKUP },
        dry_run: false,
      });

      // Without the page's own policy, which is the second line of defence.
      const page = await browser.newPage({ bypassCSP: true });
      const requests: string[] = [];
      page.on("request", (request) => requests.push(new URL(request.url()).pathname));
      const planted = page.locator("#x, [href='/bait']");
      for (const path of pages) {
        await app.open(page, `${path}?lang=en`);
        await expectOpened(page);
        if (path !== "/inbox") await expect(page.getByRole("log", { name: /./ })).toContainText(MARKUP);
        if (/inbox|journal|requests|outbox|connect/.test(path))
          await expect(page.getByRole("main")).toContainText(MARKUP);
        await expect(planted).toHaveCount(0);
        expect((await page.request.get(page.url())).headers()["content-security-policy"]).toContain(
          "default-src 'self'",
        );
      }

      await callsOn(page).last().getByRole("button").first().click();
      await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText(CODE);
      await expect.poll(() => new URL(page.url()).searchParams.get("row.CUSTNAME")).toBe(CODE);
      await page.reload();
      await expect(cell(currentRow(grid(page)), "CUSTDES")).toHaveText(MARKUP);
      await expect(planted).toHaveCount(0);
      expect(requests).not.toContain("/bait");
      await page.close();
    },
  );
}
