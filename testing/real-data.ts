import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";

/** A file of other people's real Priority data, read in place. Without that folder the test is skipped, and says so. */
export function realData(context: TestContext, path: string): string {
  const folder = process.env.SHOWROOM_REAL_DATA;
  if (!folder) context.skip("SHOWROOM_REAL_DATA is not set");
  return readFileSync(join(folder, path), "utf8");
}
