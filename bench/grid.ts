import type { Page } from "@playwright/test";
import type { BenchContext } from "./context";
import { type Measurement, sideBySide } from "./measurement";
import { RELEASED, releasedProgram } from "./released";

// The second is the first release's name for it.
const GRID = "[data-form-path], [data-place]";

async function loadedGrid(bench: BenchContext, rows: number, columns: number, program?: string): Promise<Page> {
  const app = await bench.appOn(await bench.standIn("table", rows, columns), program);
  const page = await bench.page();
  await app.open(page, "/forms/SHEET");
  await page.waitForFunction(
    ({ selector, count }) => {
      const grid = document.querySelector(selector);
      grid?.scrollTo({ top: grid.scrollHeight });
      return grid?.querySelector(`[aria-rowindex="${count + 1}"][data-address]`);
    },
    { selector: GRID, count: rows },
    { polling: 100, timeout: 600_000 },
  );
  return page;
}

/** The main thread's busy time for 120 frames of scrolling, three rows a frame, from the middle of the rows. */
async function scrollTime(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ??
    Number.NaN;
  const before = await busy();
  await page.locator(GRID).evaluate(async (grid) => {
    const start = grid.scrollHeight / 2 - 60 * 90;
    for (let frame = 0; frame < 120; frame++) {
      grid.scrollTo({ top: start + frame * 90 });
      await new Promise(requestAnimationFrame);
    }
  });
  return ((await busy()) - before) * 1000;
}

export async function gridFigures(bench: BenchContext): Promise<Measurement[]> {
  const [small, large] = [await loadedGrid(bench, 500, 15), await loadedGrid(bench, 20_000, 150)];
  const beside = "500 rows of 15 columns";
  const scrolling = await sideBySide(
    5,
    () => scrollTime(large),
    () => scrollTime(small),
  );
  const released = await loadedGrid(bench, 500, 15, releasedProgram());
  const sinceRelease = await sideBySide(
    5,
    () => scrollTime(small),
    () => scrollTime(released),
  );
  const [ours, theirs] = [await large.locator("*").count(), await small.locator("*").count()];
  return [
    { work: "Main thread while scrolling 20,000 rows of 150 columns", unit: "ms", atMost: 1.5, beside, ...scrolling },
    { work: "Elements on that page", unit: "elements", beside, ours, theirs },
    {
      work: "Main thread while scrolling 500 rows of 15 columns",
      unit: "ms",
      atMost: 0.6,
      beside: RELEASED,
      ...sinceRelease,
    },
  ];
}
