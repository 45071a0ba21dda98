import { accessSync, constants, existsSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { removeSync } from "@/lib/core/env/remove";
import { Failure } from "@/lib/core/errors/failure";

function cannotWrite(file: string, cause: string): Failure {
  return new Failure("invalid_input", `Cannot write ${file}: ${cause}.`, "Name a file in a folder that exists.");
}

/** Windows replaces no file that a player or Word has open. The new one took long to make, so it is kept beside it. */
function replace(draft: string, target: string): void {
  try {
    renameSync(draft, target);
  } catch {
    const extension = extname(target);
    const numbered = (count: number): string =>
      `${target.slice(0, target.length - extension.length)} (${count})${extension}`;
    let count = 2;
    while (existsSync(numbered(count))) count++;
    renameSync(draft, numbered(count));
    const message = `${target} could not be replaced: it may be open in another program.`;
    throw new Failure("conflict", message, `The new file is saved as ${numbered(count)}.`);
  }
}

/** Checks the place now, before any long work. The function that it gives replaces the file whole, or not at all. */
export function outFile(file: string, mode?: number): (content: string | Uint8Array) => void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (file === "" || (existing && !existing.isFile())) throw cannotWrite(file, "it is not a file");
  const target = existing ? realpathSync(file) : file;
  try {
    accessSync(dirname(target), constants.W_OK);
  } catch {
    throw cannotWrite(file, "its folder is missing or read-only");
  }
  return (content) => {
    const draft = `${target}.${process.pid}.part`;
    try {
      writeFileSync(draft, content, { mode });
      replace(draft, target);
    } finally {
      removeSync(draft);
    }
  };
}
