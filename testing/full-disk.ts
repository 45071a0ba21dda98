import fs from "node:fs";
import { onTestFinished, vi } from "vitest";

/** Makes the database's writes fail as on a full disk. Returns the way to free some space. */
export function fillDisk(): () => void {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  const write = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  });
  function free(): void {
    write.mockRestore();
    quiet.mockRestore();
  }
  onTestFinished(free);
  return free;
}
