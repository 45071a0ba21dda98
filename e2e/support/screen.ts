import { expect, type Locator, type Page } from "@playwright/test";
import { type Address, addressId, type FormPath, formPathId } from "@/lib/core/catalog/address";

export const gridAt = (page: Page, formPath: FormPath) => page.locator(`[data-form-path="${formPathId(formPath)}"]`);

export const rowAt = (page: Page, address: Address) => page.locator(`[data-address="${addressId(address)}"]`);

/** The panel's calls, oldest first. */
export const callsOn = (page: Page) => page.getByRole("log").getByRole("article");

export async function expectStream(page: Page, state: "live" | "lost") {
  await page.locator(`[data-stream=${state}]`).waitFor({ state: "attached", timeout: 30_000 });
}

/** Waits until any page of the app has heard from the server. The inbox has no panel, and so no stream. */
export async function expectOpened(page: Page) {
  if (new URL(page.url()).pathname !== "/inbox") return expectStream(page, "live");
  await expect(page.locator("main[aria-busy]")).toHaveAttribute("aria-busy", "false");
}

/** Checks that a drawn line runs from the side of `call` to the side of the grid, level with `row`. */
export async function expectJoined(call: Locator, row: Locator) {
  const card = await call.elementHandle();
  const joined = () =>
    row.evaluate((element, card) => {
      const level = element.getBoundingClientRect();
      const grid = element.closest("[data-form-path]").getBoundingClientRect();
      const box = card.getBoundingClientRect();
      const onSide = (x, { left, right }) => Math.min(Math.abs(x - left), Math.abs(x - right)) < 3;
      return [...document.querySelectorAll("[data-connector] g")].some((branch) => {
        const path = branch.querySelector("path");
        const start = path.getPointAtLength(0);
        const end = path.getPointAtLength(path.getTotalLength());
        const bracket = branch.querySelector("line").getBoundingClientRect();
        const middle = (level.top + level.bottom) / 2;
        const fromCard = onSide(start.x, box) && start.y > box.top && start.y < box.bottom;
        const spans = (y) => y >= bracket.top && y <= bracket.bottom;
        return fromCard && onSide(end.x, grid) && spans(end.y) && spans(middle);
      });
    }, card);
  await expect.poll(joined).toBe(true);
}
