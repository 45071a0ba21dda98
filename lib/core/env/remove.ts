import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/** Removes a file or a whole folder, if it is there. On Windows, Node 24's `rmSync` does nothing on a path with Hebrew. */
export function removeSync(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    for (const name of readdirSync(path)) removeSync(join(path, name));
    rmdirSync(path);
  } else if (found) unlinkSync(path);
}
