import type { Locator, Page } from "playwright-core";
import type { Call } from "@/lib/activity/call";
import { type Entry, isCall } from "@/lib/activity/conversation";

/** Where the pointer should lead the eye after a call or a line, best first. */
export function targetsOf(page: Page, shown: Call | Entry | undefined): Locator[] {
  if (!shown || (!isCall(shown) && shown.kind === "caption")) return [];
  const newest = page.locator("[role=log] > :last-child");
  if (!isCall(shown) || shown.touches.length === 0) return [newest];
  const rows = page.locator("[data-in-focus]");
  return [rows.locator("[data-field][data-cell-touched]"), rows.locator("[data-field]"), newest];
}
