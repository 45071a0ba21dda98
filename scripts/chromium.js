import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser that CHROMIUM_PATH names, or else an installed Chromium or Chrome.
 * @returns {string | undefined}
 */
export function installedChromium() {
  const { CHROMIUM_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsFolders.flatMap((folder) => (folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [])),
  ].find((path) => existsSync(path));
}
