import { expect, type Page } from "@playwright/test";
import { fillField, goToField } from "./editing";
import { cell, currentRow, grid, press, ready } from "./screens";
import type { SlowTenant } from "./slow-tenant";

const PARTS = ["P-100", "P-101", "AB1"];
const CUSTOMERS = ["10023", "10001", "10002"];
const PATIENCE = { timeout: 240_000 };

/**
 * Works on a few orders with seeded keys, clicks and queries. Keys never wait for the screen; a click waits only until
 * the keys before it are in. What the clerk meant is kept beside, and in the end the ERP must hold exactly that.
 */
export async function workAtRandom(page: Page, tenant: SlowTenant, seed: number, steps: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(items: T[]) => items[below(items.length)];
  let serial = 0;
  const newText = () => `s${seed}n${++serial}x`;

  const REFERENCE = `seed${seed}`;
  await Promise.all(CUSTOMERS.map((CUSTNAME) => tenant.addOrder({ CUSTNAME, REFERENCE, DETAILS: newText() }, PARTS)));
  const orders = await tenant.orders(REFERENCE);
  const writesBefore = tenant.relay.writes.length;
  let order = orders.at(-1);
  /** Missing while the cursor is in the header. */
  let line: number | undefined;
  /** Whether the list holds all the orders, newest first. */
  let isWholeList = true;

  async function toHeader() {
    if (line !== undefined) await press(page, "Escape");
    line = undefined;
  }
  async function toLines() {
    if (line === undefined) await press(page, "F12", "Control+Home");
    line ??= 0;
  }
  async function query(field: string, text: string) {
    await toHeader();
    await goToField(page, field);
    await press(page, "F11", "F7");
    await page.keyboard.type(text);
    await press(page, "Enter");
  }
  async function listAll() {
    await query("REFERENCE", REFERENCE);
    order = orders.at(-1);
    isWholeList = true;
  }
  /** The help opens only after every key before it. Home is there because it waits for a row, and F1 does not. */
  async function catchUp() {
    await press(page, "Home", "F1");
    await expect(page.getByRole("dialog")).toContainText("Keys", PATIENCE);
    await press(page, "Escape");
    await expect(grid(page, line === undefined ? 0 : 1)).toBeFocused();
  }
  async function addLine() {
    const added = { part: pick(PARTS), quantity: 1 + below(500) };
    await page.keyboard.type(added.part);
    await press(page, "Tab");
    await fillField(page, "TQUANT", String(added.quantity));
    line = order.lines.push(added) - 1;
  }

  const actions = {
    listAll,
    async findOne() {
      order = pick(orders);
      await query("DETAILS", order.details);
      isWholeList = false;
    },
    async nextOrder() {
      if (!isWholeList) await listAll();
      await toHeader();
      const step = pick([-1, 1]);
      await press(page, step < 0 ? "ArrowDown" : "ArrowUp");
      order = orders[orders.indexOf(order) + step] ?? order;
    },
    async retitle() {
      await toHeader();
      order.details = newText();
      await fillField(page, "DETAILS", order.details);
    },
    async retitleOutOfQuery() {
      await actions.findOne();
      await actions.retitle();
      await actions.newLine();
    },
    async typeAndUndo() {
      await toHeader();
      await fillField(page, "CDES", newText());
      await press(page, "Control+KeyZ");
    },
    async confirmCustomer() {
      await toHeader();
      await press(page, "Home", "F6", "Enter");
    },
    async newOrder() {
      await toHeader();
      order = { name: expect.any(String), customer: pick(CUSTOMERS), details: newText(), closed: false, lines: [] };
      orders.push(order);
      isWholeList = false;
      await press(page, "Control+Enter");
      await page.keyboard.type(order.customer);
      await press(page, "Tab");
      await fillField(page, "DETAILS", order.details);
      await fillField(page, "REFERENCE", REFERENCE);
      await press(page, "F12");
      await addLine();
    },
    async newLine() {
      await toLines();
      await press(page, "Control+Enter");
      await addLine();
    },
    async nextLine() {
      await toLines();
      const wanted = below(order.lines.length);
      await press(page, ...Array(Math.abs(wanted - line)).fill(wanted < line ? "ArrowUp" : "ArrowDown"));
      line = wanted;
    },
    async changeQuantity() {
      await actions.nextLine();
      order.lines[line].quantity = 1 + below(500);
      await fillField(page, "TQUANT", String(order.lines[line].quantity));
    },
    async choosePart() {
      await toLines();
      await press(page, "Home", "Control+F6");
      order.lines[line].part = pick(PARTS);
      await page.keyboard.type(order.lines[line].part);
      await press(page, "Enter");
    },
    save: () => press(page, "Control+KeyS"),
    async doubleClick() {
      await listAll();
      await catchUp();
      order = pick(orders);
      await cell(grid(page).getByRole("row").filter({ hasText: order.details }).first(), "BOOLCLOSED").dblclick();
      await press(page, "F4");
    },
    async clickLine() {
      await toLines();
      await catchUp();
      // A press on the cursor's own cell opens its text, so this goes for the row's margin.
      line = 0;
      await grid(page, 1).locator("[data-index='0']").getByRole("gridcell").first().click();
    },
  };

  await tenant.app.open(page, `/forms/ORDERS?lang=en&q.REFERENCE=${REFERENCE}`);
  await ready(page);
  const done: string[] = [];
  for (let step = 0; step < steps; step++) {
    const [name, act] = pick(Object.entries(actions));
    done.push(name);
    await act();
  }
  await press(page, "Control+KeyS");
  await catchUp();

  const message = `seed ${seed}: ${done.join(", ")}`;
  await expect(page.getByText(/Saving…|ot saved|not entered/), message).toHaveCount(0, PATIENCE);
  await expect.poll(() => tenant.orders(REFERENCE), { message, timeout: 60_000 }).toEqual(orders);
  await expect(cell(currentRow(grid(page)), "DETAILS"), message).toHaveText(order.details);

  const names = (await tenant.orders(REFERENCE)).map(({ name }) => name);
  const writes = tenant.relay.writes.slice(writesBefore);
  const elsewhere = writes.filter((path) => !names.some((name) => path.includes(name)));
  expect(elsewhere, message).toEqual(Array(orders.length - CUSTOMERS.length).fill(expect.stringMatching(/\/ORDERS$/)));
}
