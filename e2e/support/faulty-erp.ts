import type { Page } from "@playwright/test";
import { type Fault, faultyLine } from "@/testing/faulty-line";
import type { App } from "./app";
import { SIMULATOR_LOGIN } from "./command";
import { test as base } from "./test";

export const SILENT = "Priority is not answering.";
const UNREADABLE = "Priority’s answer was cut off or unreadable.";

export const FAULTS: [Fault, string][] = [
  ["resets", SILENT],
  ["sends HTML", UNREADABLE],
  ["sends half a body", UNREADABLE],
  ["answers 429", "Priority has had too many calls this minute."],
  ["answers 503", SILENT],
  ["goes away", SILENT],
  ["hangs", SILENT],
];

export const tryAgain = (page: Page) => page.getByRole("button", { name: "Try again" }).first().click();

type Line = Awaited<ReturnType<typeof faultyLine>>;

export const test = base.extend<{ line: Line; start(waitForSchema?: boolean): Promise<App> }>({
  async line({ startErp }, use) {
    const line = await faultyLine((await startErp({}, 1)).root);
    await use(line);
    line.close();
  },
  start: ({ line, startApp }, use) =>
    use((waitForSchema) =>
      startApp({
        args: ["--url", line.root, "--allow-writes"],
        env: { ...SIMULATOR_LOGIN, PRIORITY_CALLS_PER_MINUTE: "100000" },
        waitForSchema,
      }),
    ),
});
