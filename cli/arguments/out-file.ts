import { accessSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "@/lib/core/errors/failure";

function cannotWrite(file: string, cause: string): Failure {
  return new Failure("invalid_input", `Cannot write ${file}: ${cause}.`, "Name a file in a folder that exists.");
}

/** Checks the place now, before any long work. The function that it gives replaces the file whole, or not at all. */
export function outFile(file: string): (content: string | Uint8Array) => void {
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
      writeFileSync(draft, content);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  };
}
