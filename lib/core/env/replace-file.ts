import { renameSync, type WriteFileOptions, writeFileSync } from "node:fs";

/** A kill at any moment leaves the old file or the new one, whole. */
export function replaceFileSync(file: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  writeFileSync(`${file}.new`, content, options);
  renameSync(`${file}.new`, file);
}
