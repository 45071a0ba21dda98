import { readFileSync } from "node:fs";
import { Failure } from "@/lib/core/errors/failure";

export function readInFile(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
    throw new Failure("invalid_input", `${file} ${cause}.`, "Check the path.");
  }
}
