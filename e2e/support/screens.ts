import { expect, type Locator, type Page } from "@playwright/test";

/** A form's grid is 0, its subform's 1, and so on down. */
export const grid = (page: Page, depth = 0) => page.getByRole("grid").nth(depth);

export const currentRow = (of: Locator) => of.locator("[role=row][aria-selected=true]");

export const cell = (row: Locator, field: string) => row.locator(`[data-field=${field}]`);

export const cursorField = (of: Locator) =>
  of.evaluate((element) => document.getElementById(element.getAttribute("aria-activedescendant") ?? "")?.dataset.field);

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the form has rows and the keyboard. */
export async function ready(page: Page) {
  // Each time that `expect` misses, it describes the whole page for its error. `waitFor` does not.
  await currentRow(grid(page)).waitFor({ timeout: 30_000 });
  await expect(grid(page)).toBeFocused();
}

export async function searchFor(page: Page, text: string) {
  await page.keyboard.press("Control+KeyK");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}
