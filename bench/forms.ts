import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { SIMULATOR_LOGIN, startServer } from "@/e2e/support/command";
import type { Form } from "@/lib/core/catalog/form";
import type { Menu } from "@/lib/core/catalog/menu";
import { startRelay } from "@/testing/relay";
import type { BenchContext } from "./context";
import { type Measurement, median } from "./measurement";

const TENANT = ["callsPerMinute=100", "latencyMs=500", "unfilteredDocumentsDelayMs=85000"];
/** A person looks at what has opened before the next click. Nothing more is asked for after a pause this long. */
const LOOK_MS = 1200;
const FEW_SECONDS_MS = 5000;

interface Opening {
  name: string;
  ms: number;
  calls: number;
}

/** Gives a way to wait until the page has had all its rows, which tells when the last of them came. */
function watchRows(page: Page): () => Promise<number> {
  const reading = new Set<object>();
  const failures: string[] = [];
  let lastAt = 0;
  page.on("request", (request) => /\/api\/(rows|record)/.test(request.url()) && reading.add(request));
  page.on("requestfailed", (request) => reading.delete(request));
  page.on("response", async (response) => {
    if (!reading.has(response.request())) return;
    const { error } = await response.json().catch(() => ({}));
    if (error && error.kind !== "form_closed") failures.push(error.message);
    reading.delete(response.request());
    lastAt = performance.now();
  });
  return async () => {
    const since = performance.now();
    while (reading.size > 0 || lastAt < since || performance.now() - lastAt < LOOK_MS) {
      if (performance.now() - since > 60_000) throw new Error(`No rows came at ${page.url()}.`);
      await sleep(50);
    }
    if (failures.length > 0) throw new Error(failures.join(" "));
    return lastAt;
  };
}

function summarize(what: string, openings: Opening[]): Measurement[] {
  const [slowest = { name: "", ms: 0 }] = openings.toSorted((a, b) => b.ms - a.ms);
  const calls = openings.map((one) => one.calls);
  return [
    { work: `Opening each of ${openings.length} ${what}`, unit: "ms", ours: median(openings.map(({ ms }) => ms)) },
    { work: `The slowest, \`${slowest.name}\``, unit: "ms", ours: slowest.ms, atMost: FEW_SECONDS_MS },
    { work: "The calls of each", unit: "calls", ours: median(calls) },
    { work: "The most calls", unit: "calls", ours: Math.max(...calls) },
  ];
}

/** Opens every form of the menu, and each of its subforms, as a person would. */
export async function openEveryForm(bench: BenchContext, root: string): Promise<Measurement[]> {
  const relay = await startRelay(root);
  try {
    const [app, page] = [await bench.app({ args: ["--url", relay.root], env: SIMULATOR_LOGIN }), await bench.page()];
    const untilShown = watchRows(page);
    async function open(name: string, click: () => Promise<void>): Promise<Opening> {
      const [started, before] = [performance.now(), relay.paths.length];
      const [shownAt] = await Promise.all([untilShown(), click()]);
      return { name, ms: shownAt - started, calls: relay.paths.length - before };
    }
    const get = async <T>(path: string, input = {}): Promise<T> =>
      (await page.request.get(`${app.origin}/api/${path}`, { params: { input: JSON.stringify(input) } })).json();

    await app.open(page, "/home?lang=en");
    const groups = (await get<Menu>("menu")).modules.flatMap(({ groups, more }) => [...groups, ...more]);
    const [forms, tabs]: [Opening[], Opening[]] = [[], []];
    for (const { form } of groups.flatMap((group) => group.forms)) {
      await page.keyboard.press("Control+KeyK");
      await page.keyboard.insertText(form);
      forms.push(await open(form, () => page.keyboard.press("Enter")));
      if (!new URL(page.url()).pathname.endsWith(`/${form}`)) throw new Error(`${form} opened ${page.url()}.`);
      if (!page.url().includes("row.")) continue;
      for (const { name, title } of (await get<Form>("form", { form })).subforms.slice(1)) {
        const tab = page.getByRole("tab", { name: title.en, exact: true }).last();
        tabs.push(await open(`${form}/${name}`, () => tab.click()));
      }
    }
    return [...summarize("forms, with its first subform", forms), ...summarize("other subforms", tabs)];
  } finally {
    relay.close();
  }
}

export async function formFigures(bench: BenchContext): Promise<Measurement[]> {
  const simulator = await startServer(["simulator", "--size", "large", ...TENANT.flatMap((one) => ["--quirk", one])]);
  return openEveryForm(bench, simulator.link).finally(simulator.stop);
}
