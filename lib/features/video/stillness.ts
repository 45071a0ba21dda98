import type { Page, Request } from "playwright-core";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

/** Longer than any pause that the screen makes between a change and its next move. */
const QUIET_MS = 250;
export const PATIENCE_MS = 120_000;

/** Runs in the browser. Says whether the page stayed as it was. */
async function staysQuiet(ms: number): Promise<boolean> {
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  await document.fonts.ready;
  await new Promise((resolve) => setTimeout(resolve, ms));
  // On a busy machine, work that came due meanwhile may not have had its turn.
  await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: ms })));
  observer.disconnect();
  return !changed;
}

/** Gives a function that resolves once the page has all that it asked for, and has stopped changing. */
export function watchStillness(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  let events = 0;
  const ended = (request: Request): void => {
    if (open.delete(request)) events++;
  };
  page.on("request", (request) => request.resourceType() === "eventsource" || open.add(request));
  page.on("requestfinished", ended).on("requestfailed", ended);
  return async () => {
    for (const since = performance.now(); performance.now() - since < PATIENCE_MS; ) {
      const before = events;
      if ((await page.evaluate(staysQuiet, QUIET_MS)) && open.size === 0 && events === before) return;
    }
    throw new Failure(
      "unavailable",
      localize("errors.screenRestless"),
      "Record it again when the machine is less busy.",
    );
  };
}
