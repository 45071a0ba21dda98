import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import type { Access } from "@/lib/core/auth/access";
import type { Presenter } from "@/lib/core/policy/branding";
import { localize } from "@/lib/core/text/localize";
import { readingMs } from "@/lib/features/scenarios/reading-time";
import { type Footage, FRAME_MS, measureVoiceMs, type Still } from "./footage";
import { frameSubject, viewBetween } from "./framing";
import { maskPage } from "./mask-page";
import { type Masks, masked } from "./masks";
import { type FilmOptions, PICTURES } from "./options";
import { type Look, OVERLAY_STYLE, openOverlay, type Point, type TitleCard } from "./overlay";
import type { SpeechSettings } from "./speech-settings";
import { PATIENCE_MS, watchStillness } from "./stillness";
import { measureSubject, type Subject } from "./subjects";
import { recordVoice } from "./voice";

/** Where and how a film's chapter is shot. */
export interface FilmContext extends Pick<FilmOptions, "language" | "shape"> {
  browser: Browser;
  /** Takes the stills. */
  folder: string;
  /** The film so far, which the chapter adds to. */
  footage: Footage;
  chapter: { number: number; count: number };
  masks: Masks;
  /** Without it the film is silent. */
  speech?: SpeechSettings;
  signal: AbortSignal;
  onStep(done: number): void;
}

export interface Shot {
  ms: number;
  /** Without it the band stays as it is. */
  caption?: string;
  /** The pointer goes to the first of these that is in sight. */
  targets?: Locator[];
  /** What to move in on, or `whole` to draw back. Without it the view stays. */
  subject?: Subject | "whole";
}

/**
 * Films in stop motion: it waits until the screen is ready, takes a picture, and says how long that stays. So a slow
 * machine takes longer over the same film, and no frame shows a form half loaded.
 */
export interface Camera {
  page: Page;
  untilStill(): Promise<void>;
  /** Starts the voice with the next shot, and says how long the shots must last for it. Nothing, in a silent film. */
  say(text: string): Promise<number>;
  shoot(shot: Shot): Promise<void>;
  click(target: Locator, subject: Subject): Promise<void>;
  showClosingCard(presenter: Presenter): Promise<void>;
}

/** Added to the last step, so that the film does not end on its last word. */
export const CLOSING_MS = 1200;

const MOVE_FRAMES = 10;
const FADE_FRAMES = 6;
const AIM_MS = 900;
const LONGEST_TITLE_MS = 4500;
const CLOSING_CARD_MS = 5000;
/** The pause after a line is spoken. */
const BREATH_MS = 400;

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

/** The words of a chapter's title card. */
interface Titles {
  company: string;
  title: string;
  summary: string;
  label: string;
}

/** Opens an address, waits for `ready`, and films the title card. */
export async function startCamera(
  { folder, footage, chapter, masks, speech, language, shape, signal }: FilmContext,
  page: Page,
  opening: { url: string; ready: string; titles: Titles },
): Promise<Camera> {
  const untilStill = watchStillness(page);
  await page.goto(`${opening.url}${opening.url.includes("?") ? "&" : "?"}lang=${language}`);
  await page.locator(opening.ready).waitFor();
  await untilStill();
  await page.addStyleTag({ content: OVERLAY_STYLE });
  await maskPage(page, masks);
  const overlay = await page.evaluateHandle(openOverlay);
  const session = await page.context().newCDPSession(page);
  const picture = PICTURES[shape];
  const window = { width: picture.width / picture.scale, height: picture.height / picture.scale };
  const middle = { x: window.width / 2, y: window.height / 2 };
  const look: Look = { caption: "", view: frameSubject(undefined, window), pointer: middle, ring: 0, card: 1 };
  /** What begins with the next picture. */
  let cue: Pick<Still, "voice" | "chapter"> = {};
  let lastSaid = "";

  async function expose(frames: number, change: Partial<Look>): Promise<boolean> {
    signal.throwIfAborted();
    const frame = { look: Object.assign(look, change), ms: frames * FRAME_MS };
    const moving = await overlay.evaluate((drawn, { look, ms }) => drawn.draw(look, ms), frame);
    const file = join(folder, `${footage.length}.png`);
    // The browser draws the clip anew at this scale, so a close view is sharp and the app's layout is not touched.
    const clip = { ...look.view, scale: picture.width / look.view.width };
    // Playwright's own screenshot spends as long again on compressing it.
    const { data } = await session.send("Page.captureScreenshot", { clip, optimizeForSpeed: true });
    await writeFile(file, data, "base64");
    footage.push({ file, frames, caption: look.caption, ...cue });
    cue = {};
    return moving;
  }

  async function say(text: string): Promise<number> {
    if (!speech || !text || text === lastSaid) return 0;
    lastSaid = text;
    cue.voice = await recordVoice(page, speech, text, { language, masks, signal });
    return measureVoiceMs(cue.voice) + BREATH_MS;
  }

  async function firstInSight(targets: Locator[]): Promise<Point | undefined> {
    for (const target of targets) {
      const point = await target.evaluateAll(pointIn);
      if (point) return point;
    }
  }

  async function shoot({ ms, caption: text, targets = [], subject }: Shot): Promise<void> {
    const caption = text === undefined ? look.caption : masked(text, masks);
    const from = { pointer: look.pointer, view: look.view };
    const box = subject && subject !== "whole" ? await page.evaluate(measureSubject, subject) : undefined;
    const to = {
      pointer: (await firstInSight(targets)) ?? from.pointer,
      view: subject ? frameSubject(box, window) : from.view,
    };
    const travels = JSON.stringify(from) !== JSON.stringify(to);
    let left = Math.max(Math.round(ms / FRAME_MS), MOVE_FRAMES + 1);
    for (let frame = 1; frame < MOVE_FRAMES; frame++) {
      const part = eased(frame / MOVE_FRAMES);
      const along = (axis: keyof Point): number => from.pointer[axis] + (to.pointer[axis] - from.pointer[axis]) * part;
      const now = { pointer: { x: along("x"), y: along("y") }, view: viewBetween(from.view, to.view, part, window) };
      left--;
      if (!(await expose(1, { caption, ...now })) && !travels) break;
    }
    await expose(left, to);
  }

  const setCard = (card: TitleCard): Promise<void> => overlay.evaluate((drawn, next) => drawn.setCard(next), card);
  const { label } = opening.titles;
  const [company = "", title = "", summary = ""] = (["company", "title", "summary"] as const).map((part) =>
    masked(opening.titles[part], masks),
  );
  const heading = chapter.count > 1 ? localize("video.chapter", { company, ...chapter })[language] : company;
  await setCard({ heading, title, lines: [summary], label });
  await untilStill();
  cue.chapter = title;
  const titleMs = Math.min(readingMs({ kind: "caption", text: `${title} ${summary}` }, language), LONGEST_TITLE_MS);
  await expose(Math.round(Math.max(titleMs, AIM_MS, await say(`${title}\n${summary}`)) / FRAME_MS), {});
  for (let frame = 1; frame <= FADE_FRAMES; frame++) await expose(1, { card: 1 - frame / FADE_FRAMES });

  return {
    page,
    untilStill,
    say,
    shoot,
    async click(target, subject) {
      await target.scrollIntoViewIfNeeded();
      await shoot({ ms: AIM_MS, targets: [target], subject });
      for (let frame = 1; frame <= FADE_FRAMES; frame++) await expose(1, { ring: frame / FADE_FRAMES });
      await target.click();
      await page.mouse.move(0, 0);
    },
    async showClosingCard({ name, phone, email, logo }) {
      // Isolated, so that a phone's groups keep their order on a Hebrew card.
      const lines = [phone, email].flatMap((line) => (line ? `\u2066${line}\u2069` : []));
      await setCard({
        logo,
        heading: localize("video.closing")[language],
        title: name?.[language] ?? "",
        lines,
        label,
      });
      for (let frame = 1; frame <= FADE_FRAMES; frame++) await expose(1, { caption: "", card: frame / FADE_FRAMES });
      await expose(CLOSING_CARD_MS / FRAME_MS, {});
    },
  };
}
