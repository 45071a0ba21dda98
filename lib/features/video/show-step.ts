import type { Locator, Page } from "playwright-core";
import type { Call } from "@/lib/core/activity/call";
import { type Entry, isCall, textIn } from "@/lib/core/activity/conversation";
import type { Language } from "@/lib/core/text/language";
import type { Camera } from "./camera";

export interface Shown {
  /** What has just appeared. */
  item: Call | Entry | undefined;
  ms: number;
  /** The run's own caption, where one is on. */
  caption: string | undefined;
  language: Language;
}

/** A longer question is read in the panel. */
const LONGEST_CAPTION = 240;

/** A feed plays without sound and an outside client's run has no captions, so a question or a call can be its own. */
function ownCaption({ item, language }: Shown): string {
  if (item && isCall(item)) return item.sentence[language];
  const question = item?.kind === "question" ? textIn(item.text, language) : "";
  return question.length <= LONGEST_CAPTION ? question : "";
}

/** Runs in the browser. */
function countScreens(card: Element): number {
  let scroller = card;
  while (scroller.parentElement && !/auto|scroll/.test(getComputedStyle(scroller).overflowY))
    scroller = scroller.parentElement;
  return Math.max(1, Math.ceil(card.clientHeight / scroller.clientHeight));
}

/** Runs in the browser. Brings one of a card's equal parts into sight, the first from its top. */
function turnTo(card: HTMLElement, { screen, screens }: { screen: number; screens: number }): void {
  const fromTop = screens > 1 && screen === 0;
  card.style.scrollMarginBlock = `8px ${8 - (card.clientHeight * (screens - screen - 1)) / screens}px`;
  card.scrollIntoView({ block: screens === 1 ? "nearest" : fromTop ? "start" : "end" });
}

function locateCard(page: Page, item: Call | Entry): Locator {
  return page.locator(isCall(item) ? `[role=log] [data-call="${item.id}"]` : "[role=log] > :last-child");
}

/** Films one step, with the pointer on its rows or on its card. A reply that is taller than the panel is paged through. */
export async function showStep(camera: Camera, shown: Shown): Promise<void> {
  const { item, ms, caption = ownCaption(shown) } = shown;
  await camera.untilStill();
  if (!item || (!isCall(item) && item.kind === "caption")) return camera.shoot(ms, caption, []);
  const card = locateCard(camera.page, item);
  const rows = camera.page.locator("[data-in-focus]");
  const cells = isCall(item) && item.touches.length > 0 ? ["[data-cell-touched]", "[data-field]"] : [];
  const targets = [...cells.map((cell) => rows.locator(cell)), card];
  const screens = isCall(item) ? 1 : await card.evaluate(countScreens);
  for (let screen = 0; screen < screens; screen++) {
    await card.evaluate(turnTo, { screen, screens });
    await camera.shoot(ms / screens, caption, targets);
  }
}
