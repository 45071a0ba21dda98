import type { Call } from "@/lib/core/activity/call";
import { type Entry, isCall, textIn } from "@/lib/core/activity/conversation";
import type { Language } from "@/lib/core/text/language";
import type { Camera } from "./camera";
import type { Subject } from "./subjects";

export interface Shown {
  /** What has just appeared. */
  item: Call | Entry | undefined;
  ms: number;
  /** What the band shows. */
  caption: string;
  language: Language;
}

/** A call is first seen from afar, joined to its rows, and then has this much longer to be read from near. */
const AFAR_MS = 1200;
const NEAR_MS = 1600;
const REASON_MS = 3200;
const ROWS = "main [data-in-focus]";
const CHART = "main [data-chart]";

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

/** Runs in the browser. A card's sentences, as they are drawn. A table is for the eye. */
function readCard(card: Element): string {
  const copy = card.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll("header, table, pre, :scope > span")) part.remove();
  for (const block of copy.querySelectorAll("p, dt, dd")) block.append("\n");
  return copy.textContent.replace(/\s*\n\s*/g, "\n").trim();
}

/** A key is read with every row, and may stand far along it. */
function listAskedFields({ touches }: Call): string[] {
  return touches.flatMap(({ fields, rows }) => fields.filter((name) => !(name in (rows[0]?.key ?? {}))));
}

async function showCall(camera: Camera, call: Call, { ms, caption, language }: Shown): Promise<void> {
  const { page } = camera;
  const selector = `[role=log] [data-call="${call.id}"]`;
  const card = page.locator(selector);
  const shows = async (part: string): Promise<boolean> =>
    call.touches.length > 0 && (await page.locator(part).filter({ visible: true }).count()) > 0;
  const hasRows = await shows(ROWS);
  const subject: Subject = hasRows
    ? { fields: listAskedFields(call) }
    : { selector: (await shows(CHART)) ? CHART : selector };
  const cells = hasRows ? ["[data-cell-touched]", "[data-field]"].map((cell) => page.locator(ROWS).locator(cell)) : [];
  await card.evaluate(turnTo, { screen: 0, screens: 1 });
  // Under a caption, that has been said already.
  const whole = Math.max(ms + NEAR_MS, caption === call.sentence[language] ? await camera.say(caption) : 0);
  await camera.shoot({ ms: AFAR_MS, caption, targets: [...cells, card], subject: "whole" });
  await camera.shoot({ ms: whole - AFAR_MS, subject });
  // The row shows that it was refused, and only the card says why.
  if (hasRows && call.problem) await camera.shoot({ ms: REASON_MS, targets: [card], subject: { selector } });
}

/** A reply that is taller than the panel is paged through. */
async function showEntry(camera: Camera, { id }: Entry, { ms, caption }: Shown): Promise<void> {
  const selector = `[role=log] > [data-entry="${id}"]:nth-last-child(1 of [data-entry])`;
  const card = camera.page.locator(selector);
  const whole = Math.max(ms, await camera.say(await card.evaluate(readCard)));
  const screens = await card.evaluate(countScreens);
  for (let screen = 0; screen < screens; screen++) {
    await card.evaluate(turnTo, { screen, screens });
    await camera.shoot({ ms: whole / screens, caption, targets: [card], subject: { selector } });
  }
}

/** Films one step, moving in on its rows, its chart or its card, for as long as it takes to read and to say. */
export async function showStep(camera: Camera, shown: Shown): Promise<void> {
  const { item, ms, caption, language } = shown;
  await camera.untilStill();
  if (item && isCall(item)) return showCall(camera, item, shown);
  if (item && item.kind !== "caption") return showEntry(camera, item, shown);
  await camera.shoot({ ms: Math.max(ms, item ? await camera.say(textIn(item.text, language)) : 0), caption });
}
