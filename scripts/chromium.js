import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** @param {string} command */
const pathsFor = (command) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));

/**
 * The browser that CHROMIUM_PATH names, or else an installed Chromium, Chrome or Edge.
 * @returns {string | undefined}
 */
export function installedChromium() {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap(pathsFor),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.flatMap((folder) => (folder ? join(folder, program) : []))),
  ].find((path) => existsSync(path));
}

/**
 * As `installedChromium`, but the headless shell comes first: it opens a page with half the work.
 * @returns {string | undefined}
 */
export function chromiumForTests() {
  return process.env.CHROMIUM_PATH || pathsFor("chromium-headless-shell").find(existsSync) || installedChromium();
}
