import { isCall } from "@/lib/core/activity/conversation";
import { formAt } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Language } from "@/lib/core/text/language";
import type { feature as inbox } from "@/lib/features/inbox/feature";
import type { Scenario } from "@/lib/features/scenarios/format";
import { findOpeningForm } from "@/lib/features/scenarios/obstacle";
import { playScenario, type ScenarioOutcome } from "@/lib/features/scenarios/play";
import { CALL_MS, readingMs } from "@/lib/features/scenarios/reading-time";
import { SCRIPT, type ScenarioContext } from "@/lib/features/scenarios/scenario-context";
import { messages } from "@/messages";
import { openBand } from "./band";
import { type Camera, CLOSING_MS, type FilmContext, openPage, startCamera } from "./camera";
import type { Logged } from "./masks";
import { showStep } from "./show-step";

const OPENING_MS = 600;
const APPROVE: keyof ReturnType<typeof inbox.open>["api"] = "writes/approve";

type Listening = typeof globalThis & { heardRevision?: number };

/** Runs in the browser. Notes how much of the log has reached it. */
function noteRevisions(): void {
  globalThis.EventSource = class extends EventSource {
    constructor(url: string | URL) {
      super(url);
      const note = (revision: unknown): unknown => Object.assign(globalThis, { heardRevision: Number(revision) });
      note(new URL(url, location.href).searchParams.get("after"));
      for (const name of ["call", "entry", "run"]) this.addEventListener(name, ({ lastEventId }) => note(lastEventId));
    }
  };
}

function demandPassed({ problem }: ScenarioOutcome, signal: AbortSignal): void {
  signal.throwIfAborted();
  if (problem)
    throw new Failure(problem.kind, localizeProblemMessage(problem), "The scenario failed, so no film was made.");
}

/** Plays it unseen, for the values to mask: a question can name one before any call has read it. */
export async function rehearse(
  context: ScenarioContext,
  scenario: Scenario,
  options: { language: Language; signal: AbortSignal },
): Promise<Logged> {
  demandPassed(await playScenario(context, scenario, options).outcome, options.signal);
  const newest = context.activity.page().calls.at(-1)?.id ?? 0;
  const calls = Array.from({ length: newest }, (_, index) => context.activity.detail(index + 1) ?? []).flat();
  const catalog = await context.catalog.get();
  const forms = calls
    .flatMap(({ touches }) => touches)
    .flatMap((formPath) => [
      ...formPath.parents.map(({ form }, depth) => ({ form, parents: formPath.parents.slice(0, depth) })),
      formPath,
    ])
    .map((formPath) => formAt(catalog, formPath))
    .flatMap((form) => [
      form,
      ...form.subforms.filter(({ defined }) => defined).map(({ name }) => catalog.subform(form, name)),
    ]);
  return { calls, forms };
}

/** Plays a scenario before the camera. Where it waits for a person, the pointer approves, as the script. */
export async function filmScenario(shoot: FilmContext, context: ScenarioContext, scenario: Scenario): Promise<Camera> {
  const { language } = shoot;
  const { activity, access } = context;
  const words = messages[language];
  // The player takes any error for a mistake in the scenario, so the camera's own are kept apart.
  const fault = new AbortController();
  const signal = AbortSignal.any([shoot.signal, fault.signal]);
  const stop = (error: unknown): void => fault.abort(error);
  const form = findOpeningForm(context, scenario);
  const page = await openPage(shoot, access);
  await page.addInitScript(noteRevisions);
  // The pointer is the script's. The app's own route would put its click down to a person.
  await page.route(`**/api/${APPROVE}`, (route) =>
    context.writes
      .approve(route.request().postDataJSON().id, shoot.signal, SCRIPT)
      .then((json) => route.fulfill({ json }))
      .catch(stop),
  );
  const camera = await startCamera(shoot, page, {
    url: access.origin + (form ? `/forms/${encodeURIComponent(form)}` : access.startPage),
    ready: "[data-stream=live]",
    titles: {
      company: context.profile.branding.name?.[language] ?? context.source().company,
      title: scenario.title[language],
      summary: scenario.summary?.[language] ?? "",
      label: `${words.video.label.scripted} · ${words.video.label.simulated}`,
    },
  });

  const band = openBand(language);
  let filmedUpTo = 0;
  async function show(ms: number | undefined): Promise<void> {
    const { calls, entries, revision } = activity.page();
    await page.waitForFunction((wanted) => ((globalThis as Listening).heardRevision ?? 0) >= wanted, revision);
    const items = [...calls, ...entries].sort((a, b) => a.revision - b.revision);
    for (const passed of items.slice(0, -1)) if (passed.revision > filmedUpTo) band.follow(passed);
    filmedUpTo = revision;
    const item = items.at(-1);
    const toTakeIn = item && !isCall(item) ? readingMs(item, language) : CALL_MS;
    await showStep(camera, { item, ms: ms ?? toTakeIn, caption: band.follow(item), language });
  }

  async function approve(): Promise<void> {
    const button = page
      .locator("[role=log] [data-proposal]")
      .getByRole("button", { name: words.writes.approve, exact: true });
    await button.first().waitFor();
    await show(undefined);
    band.dropCaption();
    await camera.click(button.first(), { selector: "[role=log] [data-call]:has([data-proposal])" });
  }

  const total = scenario.steps.length;
  let approving = Promise.resolve();
  const { outcome } = playScenario(context, scenario, {
    language,
    signal,
    playback: {
      async cue(done, ms) {
        await approving;
        await show(Math.max(ms, OPENING_MS) + (done === total ? CLOSING_MS : 0)).catch(stop);
        shoot.onStep(done);
      },
      onWaiting() {
        approving = approve().catch(stop);
      },
    },
  });
  demandPassed(await outcome, signal);
  return camera;
}
