import { readdirSync } from "node:fs";
import { inOrder, isCall } from "@/lib/core/activity/conversation";
import { operate } from "./support/api";
import { englishOn, faultsOnStage, rowsOf } from "./support/geometry";
import { stepThrough } from "./support/player";
import { expectStream } from "./support/screen";
import { expect, test } from "./support/test";

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1366, height: 650 },
];
const SCENARIOS = readdirSync(new URL("../demos/scenarios", import.meta.url)).flatMap(
  (file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [],
);
/** Its English is the point of the scene: the words that a tool added to its description. */
const QUOTES_ENGLISH = ["converter"];

test.use({ reuseApp: true });

/** One playing of a scenario is watched from four pages, each of which is resized at every step. */
async function openAudience(app, browser) {
  const seats = ["he", "en"].flatMap((language) => [false, true].map((presentation) => ({ language, presentation })));
  return Promise.all(
    seats.map(async ({ language, presentation }) => {
      const page = await browser.newPage({ viewport: SIZES[0], reducedMotion: "reduce" });
      await page.addInitScript((state) => localStorage.setItem("showroom", JSON.stringify({ state })), {
        presentation,
      });
      await app.open(page, `/demo?lang=${language}`);
      await expectStream(page, "live");
      await page.getByRole("main").getByRole("article").first().waitFor();
      return { page, language, name: `${language}${presentation ? ", presentation" : ""}` };
    }),
  );
}

async function expectedNow(app, status) {
  const { calls, entries, run } = await operate(app, "GET /api/calls");
  const items = inOrder(calls, entries).filter((item) => item.run === run);
  const listed = items.filter((item) => isCall(item) || item.kind !== "caption");
  const followed = calls.filter((call) => call.run === run && call.touches.length > 0);
  const focus = followed.toSorted((a, b) => a.revision - b.revision).at(-1);
  const said = listed.filter((item) => !isCall(item));
  const arrived = [
    `[data-player=${status}]`,
    ...listed.filter(isCall).map(({ id, status }) => `[data-call="${id}"][data-status=${status}]`),
    ...(said.length > 0 ? [`[data-entry="${said.at(-1).id}"]`] : []),
    ...(focus ? [`[data-call="${focus.id}"][aria-current]`, "[data-form-path]:not([aria-busy=true])"] : []),
    ...(items.findLast(({ kind }) => kind === "caption")?.text.en ? ["[data-caption]"] : []),
    ...(focus?.status === "pending" ? ["[role=grid] [data-proposal]"] : []),
  ];
  return { arrived, rows: rowsOf(focus), reply: listed.at(-1)?.kind === "reply" };
}

for (const scenario of SCENARIOS) {
  test(`${scenario}: at every step the marked rows and the figures are in sight and whole`, async ({
    app,
    browser,
  }) => {
    const audience = await openAudience(app, browser);
    const faults = [];
    let sizes = SIZES;
    for await (const show of stepThrough(app, scenario)) {
      const expected = await expectedNow(app, show.status);
      await Promise.all(
        audience.map(async ({ page, language, name }) => {
          for (const size of sizes) {
            await page.setViewportSize(size);
            const found = await faultsOnStage(page, expected, faults.length > 0 ? 10_000 : 20_000);
            const where = `step ${show.stepsDone}, ${name}, ${size.width}x${size.height}`;
            if (found.length > 0) await page.screenshot({ path: test.info().outputPath(`${where}.png`) });
            faults.push(...found.map((fault) => `${where}: ${fault}`));
          }
          if (language === "he" && !QUOTES_ENGLISH.includes(scenario)) faults.push(...(await englishOn(page)));
        }),
      );
      // So a step arrives now in a large window and now in a small one.
      sizes = sizes.toReversed();
    }
    await Promise.all(audience.map(({ page }) => page.context().close()));
    expect(faults).toEqual([]);
  });
}
