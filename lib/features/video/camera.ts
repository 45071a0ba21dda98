import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import type { Access } from "@/lib/core/auth/access";
import { readingMs } from "@/lib/features/scenarios/reading-time";
import { type Footage, FRAME_MS } from "./footage";
import { maskPage } from "./mask-page";
import { type Masks, masked } from "./masks";
import { type FilmOptions, PICTURES } from "./options";
import { type Look, OVERLAY_STYLE, openOverlay, type Point, type Titles } from "./overlay";
import { PATIENCE_MS, watchStillness } from "./stillness";

/** Where and how a film is shot. */
export interface FilmContext extends Omit<FilmOptions, "masks"> {
  browser: Browser;
  /** Takes the stills. */
  folder: string;
  masks: Masks;
  signal: AbortSignal;
  onStep(done: number, total: number): void;
}

/**
 * Films in stop motion: it waits until the screen is ready, takes a picture, and says how long that stays. So a slow
 * machine takes longer over the same film, and no frame shows a form half loaded.
 */
export interface Camera {
  page: Page;
  reel: Footage;
  untilStill(): Promise<void>;
  /** Shows the screen for `ms`, while the pointer goes to the first of the targets that is in sight. */
  shoot(ms: number, caption: string, targets: Locator[]): Promise<void>;
  click(target: Locator): Promise<void>;
}

/** Added to the last step, so that the film does not end on its last word. */
export const CLOSING_MS = 1200;

const MOVE_FRAMES = 10;
const FADE_FRAMES = 6;
const AIM_MS = 900;
const LONGEST_TITLE_MS = 4500;

const eased = (part: number): number => part * part * (3 - 2 * part);

/** Runs in the browser. A point low in the first element that nothing covers, so that the pointer hides no text. */
function pointIn(elements: Element[]): Point | undefined {
  for (const element of elements) {
    const { left, width, bottom, height } = element.getBoundingClientRect();
    const point = { x: left + width / 2, y: bottom - Math.min(7, height / 2) };
    if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
}

export async function openPage({ browser, shape }: FilmContext, { link }: Access): Promise<Page> {
  const { width, height, scale } = PICTURES[shape];
  const page = await browser.newPage({
    viewport: { width: width / scale, height: height / scale },
    deviceScaleFactor: scale,
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.request.get(link, { maxRedirects: 0 });
  return page;
}

/** Opens an address, waits for `ready`, and films the title card. */
export async function startCamera(
  { folder, masks, language, shape, signal }: FilmContext,
  page: Page,
  opening: { url: string; ready: string; titles: Titles },
): Promise<Camera> {
  const untilStill = watchStillness(page);
  await page.goto(`${opening.url}${opening.url.includes("?") ? "&" : "?"}lang=${language}`);
  await page.locator(opening.ready).waitFor();
  await untilStill();
  await page.addStyleTag({ content: OVERLAY_STYLE });
  await maskPage(page, masks);
  const { company, title, summary, label } = opening.titles;
  const titles = {
    company: masked(company, masks),
    title: masked(title, masks),
    summary: masked(summary, masks),
    label,
  };
  const overlay = await page.evaluateHandle(openOverlay, titles);
  const middle = await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
  const look: Look = { caption: "", pointer: middle, ring: 0, card: 1 };
  const reel: Footage = [];
  const session = await page.context().newCDPSession(page);
  const { width, height, scale } = PICTURES[shape];
  const clip = { x: 0, y: 0, width: width / scale, height: height / scale, scale };

  async function expose(frames: number, change: Partial<Look>): Promise<boolean> {
    signal.throwIfAborted();
    const frame = { look: Object.assign(look, change), ms: frames * FRAME_MS };
    const moving = await overlay.evaluate((drawn, { look, ms }) => drawn.draw(look, ms), frame);
    const file = join(folder, `${reel.length}.png`);
    // Playwright's own screenshot spends as long again on compressing it.
    const { data } = await session.send("Page.captureScreenshot", { clip, optimizeForSpeed: true });
    await writeFile(file, data, "base64");
    reel.push({ file, frames, caption: look.caption });
    return moving;
  }

  async function firstInSight(targets: Locator[]): Promise<Point | undefined> {
    for (const target of targets) {
      const point = await target.evaluateAll(pointIn);
      if (point) return point;
    }
  }

  async function shoot(ms: number, text: string, targets: Locator[]): Promise<void> {
    const caption = masked(text, masks);
    const from = look.pointer;
    const to = (await firstInSight(targets)) ?? from;
    const travels = to.x !== from.x || to.y !== from.y;
    let left = Math.max(Math.round(ms / FRAME_MS), MOVE_FRAMES + 1);
    for (let frame = 1; frame <= MOVE_FRAMES; frame++) {
      const part = eased(frame / MOVE_FRAMES);
      const pointer = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      left--;
      if (!(await expose(1, { caption, pointer })) && !travels) break;
    }
    await expose(left, { pointer: to });
  }

  await untilStill();
  const titleMs = readingMs({ kind: "caption", text: `${title} ${summary}` }, language);
  await expose(Math.round(Math.min(Math.max(titleMs, AIM_MS), LONGEST_TITLE_MS) / FRAME_MS), {});
  for (let frame = 1; frame <= FADE_FRAMES; frame++) await expose(1, { card: 1 - frame / FADE_FRAMES });

  return {
    page,
    reel,
    untilStill,
    shoot,
    async click(target) {
      await target.scrollIntoViewIfNeeded();
      await shoot(AIM_MS, look.caption, [target]);
      for (let frame = 1; frame <= FADE_FRAMES; frame++) await expose(1, { ring: frame / FADE_FRAMES });
      await target.click();
      await page.mouse.move(0, 0);
    },
  };
}
