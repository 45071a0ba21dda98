import { expect, type Page } from "@playwright/test";
import type { Agent } from "./agent";
import type { App } from "./app";
import { currentRow, cursorField, grid, press, ready } from "./screens";

/** The demo company's draft order whose first line is 100 of P-100 at 15. */
export async function draftOrder(agent: Agent) {
  const where = [
    { field: "CUSTNAME", op: "eq", value: "10023" },
    { field: "ORDSTATUSDES", op: "eq", value: "טיוטא" },
  ];
  const [{ ORDNAME }] = (await agent.call("query_records", { form: "ORDERS", where })).rows;
  const key = { ORDNAME };
  const parents = [{ form: "ORDERS", key }];
  return { name: ORDNAME, address: { form: "ORDERS", key }, line: { parents, form: "ORDERITEMS", key: { KLINE: 1 } } };
}

export async function openOrder(page: Page, app: App, name: string, language = "en", rest = "") {
  await app.open(page, `/forms/ORDERS?lang=${language}&row.ORDNAME=${name}${rest}`);
  await ready(page);
  await expect(currentRow(grid(page))).toContainText(name);
}

/** Goes down to the subform, and waits for its rows. */
export async function goDown(page: Page) {
  await press(page, "F12");
  await expect(grid(page, 1)).toBeFocused();
  await expect(grid(page, 1)).toHaveAttribute("aria-busy", "false");
}

export async function tabTo(page: Page, field: string, depth = 0) {
  for (let tabs = 0; tabs < 20 && (await cursorField(grid(page, depth))) !== field; tabs++) await press(page, "Tab");
  expect(await cursorField(grid(page, depth))).toBe(field);
}

/** The first columns of ORDERS and ORDERITEMS, in the order in which a new browser shows them. */
const COLUMNS = [
  "CUSTNAME CDES CURDATE ORDNAME TOTPRICE CODE ORDSTATUSDES BOOLCLOSED DETAILS DUEDATE AGENTNAME REFERENCE".split(" "),
  "PARTNAME PDES TQUANT".split(" "),
];

/** Goes to a field as a touch typist does, without waiting for the screen or looking at it. */
export async function goToField(page: Page, field: string) {
  const tabs = Math.max(...COLUMNS.map((columns) => columns.indexOf(field)));
  await press(page, "Home", ...Array(tabs).fill("Tab"));
}

/** Types a field's value and leaves it with Tab, without waiting for the screen. */
export async function fillField(page: Page, field: string, text: string) {
  await goToField(page, field);
  await page.keyboard.type(text);
  await press(page, "Tab");
}
