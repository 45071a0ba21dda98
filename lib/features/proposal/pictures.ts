import type { Page } from "playwright-core";
import type { Language } from "@/lib/core/text/language";
import type { Recording } from "@/lib/features/replay/recording";
import { buildTimeline, type TimedStep } from "@/lib/features/replay/timeline";
import { watchStillness } from "@/lib/features/video/stillness";
import type { Picture } from "./blocks";

export const SCREEN = { width: 1280, height: 720 };
const ON_PAPER = { width: 620, height: 349 };
const LOGO = { width: 200, height: 56 };

/** The steps worth a picture: the first report and the last write, or else the first read, each with the words that follow it. */
export function chooseSteps(steps: readonly TimedStep[]): { index: number; of: TimedStep }[] {
  const calls = steps.filter(({ call }) => call);
  const write = calls.findLast(({ call }) => call?.touches.some(({ mark }) => mark !== "read"));
  const firstRead = calls.find(({ call }) => call?.touches.length) ?? calls[0];
  const finding = calls.find(({ call }) => call?.analysis) ?? (write ? undefined : firstRead);
  return calls
    .filter((step) => step === finding || step === write)
    .map((step) => {
      const index = steps.indexOf(step);
      return { index: steps[index + 1]?.entry?.kind === "reply" ? index + 1 : index, of: step };
    });
}

/** `html` is the run as an exported page, so a picture shows no more than that page would. */
export async function pictureRun(page: Page, html: string, run: Recording, language: Language): Promise<Picture[]> {
  const untilStill = watchStillness(page);
  await page.goto("about:blank");
  await page.setContent(html);
  const pictures: Picture[] = [];
  let shown = 0;
  for (const { index, of } of chooseSteps(buildTimeline(run).steps)) {
    for (; shown < index; shown++) {
      await page.locator(`[data-step="${shown}"]`).waitFor();
      await page.keyboard.press("PageDown");
    }
    await untilStill();
    const png = await page.screenshot({ animations: "disabled" });
    pictures.push({ png, ...ON_PAPER, alt: of.call?.sentence[language] ?? "" });
  }
  return pictures;
}

/** Word draws no WebP, and an SVG only beside a bitmap of it. Nothing, if the browser cannot draw it either. */
export async function pictureLogo(page: Page, address: string, alt: string): Promise<Picture[]> {
  const drawn = await page.evaluate(
    async ({ src, most }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode().catch(() => undefined);
      if (!image.naturalWidth) return undefined;
      const scale = Math.min(most.width / image.naturalWidth, most.height / image.naturalHeight);
      const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
      const canvas = Object.assign(document.createElement("canvas"), { width: 3 * width, height: 3 * height });
      canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
      return { width, height, base64: canvas.toDataURL().split(",")[1] ?? "" };
    },
    { src: address, most: LOGO },
  );
  return drawn ? [{ png: Buffer.from(drawn.base64, "base64"), width: drawn.width, height: drawn.height, alt }] : [];
}
