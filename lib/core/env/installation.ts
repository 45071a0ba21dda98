import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The folder of this package, whether the code runs from its source or from `dist/`. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("priority-showroom/package.json"));

/** The program that holds every command. */
export const MAIN = join(PACKAGE_ROOT, "dist", "main.js");

/** A file or folder under `demos/`. */
export function shippedPath(path: string): string {
  return join(PACKAGE_ROOT, "demos", path);
}

/** The words that a command would parse into these flags. */
export function commandArguments(flags: object): string[] {
  return Object.entries(flags).flatMap(([name, value]) => {
    if (value === undefined || value === false || name === "open") return [];
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}
