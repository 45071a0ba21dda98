import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { installedChromium } from "@/scripts/chromium.js";

/** The one that CHROMIUM_PATH names, or else an installed one, or else Playwright's own. */
export async function findBrowser({ CHROMIUM_PATH }: Record<string, string | undefined>): Promise<string> {
  const path = CHROMIUM_PATH ?? installedChromium() ?? (await import("playwright-core")).chromium.executablePath();
  if (existsSync(path)) return path;
  throw CHROMIUM_PATH
    ? new Failure("not_found", localize("errors.noBrowserAtPath", { path }), "Correct it, or unset it.")
    : new Failure("not_found", localize("errors.noBrowser"), "Install Chrome or Edge, or set CHROMIUM_PATH.");
}

export async function launchBrowser(executablePath: string): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  // Playwright's own handlers would end the process before it has tidied up.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  // Coloured fringes on letters help one kind of screen, and smear in a video.
  const args = ["--disable-gpu", "--disable-lcd-text"];
  return chromium.launch({ executablePath, args, ...signals }).catch(() => {
    throw new Failure(
      "unavailable",
      localize("errors.browserDidNotStart", { path: executablePath }),
      "Name Chrome or Chromium in CHROMIUM_PATH.",
    );
  });
}

/** Some systems' ffmpeg is built without it. */
export function canEncodeH264(): Promise<boolean> {
  return promisify(execFile)("ffmpeg", ["-hide_banner", "-encoders"], { windowsHide: true }).then(
    ({ stdout }) => stdout.includes("libx264"),
    () => false,
  );
}
