import { readFile } from "node:fs/promises";
import readExcelFile from "read-excel-file/node";
import { operate } from "./support/api";
import { draftOrder, openOrder } from "./support/editing";
import { grid, press, ready } from "./support/screens";
import { expect, test } from "./support/test";

const TOKEN = "automation-token-for-the-remarks-tests";

test("remarks run no script, load nothing, reveal what hides in them, and can be added to", async ({
  browser,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env: { SHOWROOM_TOKEN_AUTOMATION: TOKEN } });
  const agent = await connectAgent(app, { token: TOKEN });
  const { name, address } = await draftOrder(agent);
  const remarks = { parents: [address], form: "ORDERSTEXT", key: {} };
  const bait = `${app.origin}/bait`;
  const TEXT = `<p style="background:url(${bait})">Plain <b>bold</b>\u200B</p><script>window.ran=1</script>
    <img src="${bait}" onerror="window.ran=1"><style>@import "${bait}";</style><iframe src="${bait}"></iframe>
    <a href="javascript:window.ran=1">link</a><p style="display:none">first secret</p>
    <font color="white">second secret</font><!-- the third secret -->`;
  await agent.call("update_record", { ...remarks, values: { TEXT, APPEND: false }, dry_run: false });

  // Without the page's own policy, which would stop all of this by itself.
  const page = await browser.newPage({ bypassCSP: true });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openOrder(page, app, name, "en", "&sub=ORDERSTEXT");
  const text = page.getByRole("article", { name: /Remarks/ });
  await expect(text.locator("b")).toHaveText("bold");
  await expect(text.getByText("first secret")).toBeHidden();
  await text.getByText("link").click();
  await text.getByRole("button", { name: "Reveal" }).click();
  await expect(text.locator("mark")).toHaveText(["U+200B", "first secret", "second secret", "the third secret"]);
  await expect(text.getByText("first secret")).toBeVisible();
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  expect(requests).not.toContain(bait);

  await page.getByRole("textbox", { name: "New remark" }).fill("Call <Da");
  await press(page, "Escape");
  await expect(grid(page)).toBeFocused();
  await press(page, "ArrowDown");
  await page.getByRole("button", { name: "Go to it" }).click();
  await expect(page.getByRole("textbox", { name: "New remark" })).toHaveValue("Call <Da");
  expect((await agent.call("get_record", remarks)).record.TEXT).not.toContain("Call");

  await page.getByRole("textbox", { name: "New remark" }).fill("Call <Dana> & co");
  await press(page, "Control+Enter");
  await expect(text).toContainText("Call <Dana> & co");
  await expect(page.getByRole("textbox", { name: "New remark" })).toHaveValue("");
  expect((await agent.call("get_record", remarks)).record.TEXT).toMatch(/Call <Dana> & co.*Plain bold/s);
  await page.close();
});

test("an attachment is listed without its content and downloads whole; files are chosen or dropped, never empty", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env: { SHOWROOM_TOKEN_AUTOMATION: TOKEN } });
  const agent = await connectAgent(app, { token: TOKEN });
  const { name, address } = await draftOrder(agent);
  const content = Buffer.from("<h1>מפרט</h1>");
  const values = { EXTFILEDES: "מפרט 1/2", EXTFILENAME: `data:text/html;base64,${content.toString("base64")}` };
  await agent.call("create_record", { parents: [address], form: "EXTFILES", values, dry_run: false });

  const list = page.waitForResponse(/api\/rows.*EXTFILES/);
  await openOrder(page, app, name, "en", "&sub=EXTFILES");
  expect(await (await list).text()).not.toContain("base64");
  const download = page.waitForEvent("download");
  await grid(page, 1).getByRole("row", { name: /מפרט/ }).getByRole("button", { name: "Download the file" }).click();
  expect((await download).suggestedFilename()).toMatch(/html$/);
  expect(await readFile(await (await download).path())).toEqual(content);

  const files = { parents: [address], form: "EXTFILES" };
  const { count } = await agent.call("count_records", files);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "New row" }).last().click();
  await (await choosing).setFiles([
    { name: "empty.txt", mimeType: "text/plain", buffer: Buffer.alloc(0) },
    { name: "הצעת מחיר.pdf", mimeType: "application/pdf", buffer: content },
  ]);
  await expect(page.getByRole("alert").filter({ hasText: "empty.txt" })).toContainText("The file is empty");
  await expect(grid(page, 1).getByRole("row", { name: /הצעת מחיר/ })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["abc"], "dropped.txt"));
    return dragged;
  });
  await grid(page, 1).dispatchEvent("drop", { dataTransfer });
  await expect(grid(page, 1).getByRole("row", { name: /dropped/ })).toBeVisible();
  const { rows } = await agent.call("query_records", { ...files, fields: ["EXTFILEDES", "SUFFIX", "FILESIZE"] });
  expect(rows.slice(count)).toMatchObject([
    { EXTFILEDES: "הצעת מחיר", SUFFIX: "pdf", FILESIZE: content.length },
    { EXTFILEDES: "dropped", SUFFIX: "txt", FILESIZE: 3 },
  ]);
});

test("remarks that are stored in lines show whole, and can be added to", { tag: "@slow" }, async ({
  page,
  startApp,
}) => {
  const folder = process.env.SHOWROOM_REAL_DATA;
  test.skip(!folder, "It needs a real schema");
  const app = await startApp({ args: ["--metadata", `${folder}/metadata/v2016-full.edmx.xml`] });
  await app.open(page, "/forms/ORDERS?lang=en&sub=ORDERSTEXT");
  const text = page.getByRole("article");
  await expect(text).toContainText("audit@example.com");
  const remark = "Call <Dana> before ten, and ask whether the second gate is open to lorries on Fridays";
  await page.getByRole("textbox", { name: "New remark" }).fill(remark);
  await press(page, "Control+Enter");
  await expect(text).toContainText(remark);
});

async function exportRows(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to Excel" }).first().click();
  return async () => (await readExcelFile(await readFile(await (await download).path())))[0].data;
}

test("the export holds the whole query, past the row cap, and says so when it was stopped", { tag: "@slow" }, async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const { count } = await (await connectAgent(sharedApp)).call("count_records", { form: "ORDERS" });
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  const whole = await (await exportRows(page))();
  expect(whole).toHaveLength(count + 1);
  expect(whole[1].some((value) => value instanceof Date)).toBe(true);

  await page.route(/api\/rows.*cursor/, () => {});
  const stopped = await exportRows(page);
  await expect(page.getByText("500 rows read so far")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  expect((await stopped())[0][0]).toMatch(/^Partial export: only 500 rows/);
  await expect(page.getByText("The export is partial")).toBeVisible();
});

test("an export by total holds each order once, though two change places while it is read", { tag: "@slow" }, async ({
  page,
  app,
  agent,
}) => {
  const write = (intent: object) => operate(app, "POST /api/writes", { parents: [], ...intent });
  async function addOrder(TQUANT: number) {
    const { key } = await write({ form: "ORDERS", values: { CUSTNAME: "10023" } });
    const lines = { parents: [{ form: "ORDERS", key }], form: "ORDERITEMS" };
    await write({ ...lines, values: { PARTNAME: "P-100", TQUANT } });
    return (quantity: number) => write({ ...lines, key: { KLINE: 1 }, values: { TQUANT: quantity } });
  }
  const [setLargest, setSmallest] = [await addOrder(900_000), await addOrder(1)];
  await app.open(page, "/forms/ORDERS?lang=en&sort=-TOTPRICE");
  await ready(page);
  let swapped = [];
  const swap = async (route) => {
    swapped = [await setLargest(1), await setSmallest(900_000)];
    await route.continue();
  };
  await page.route(/api\/rows.*cursor/, swap, { times: 1 });
  const [, ...rows] = await (await exportRows(page))();
  expect(swapped).toMatchObject([{ status: "written" }, { status: "written" }]);
  const { count } = await agent.call("count_records", { form: "ORDERS" });
  const numbers = rows.map((row) => row.find((value) => /^SO\d{8}$/.test(String(value))));
  expect([numbers.length, new Set(numbers).size]).toEqual([count, count]);
});
