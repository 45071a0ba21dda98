import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/core/env/installation";

const COMMIT = "918243a";

export const RELEASED = `The first release (\`${COMMIT}\`)`;

/** The program of the first release, built from this repository's history the first time it is asked for. */
export function releasedProgram(): string {
  const cwd = join(PACKAGE_ROOT, ".bench", "released");
  if (!existsSync(join(cwd, ".next", "sources.sha256"))) {
    mkdirSync(cwd, { recursive: true });
    for (const command of [`git -C ../.. archive ${COMMIT} | tar -x`, "npm ci"])
      execSync(command, { cwd, stdio: ["ignore", 2, 2] });
  }
  return join(cwd, "dist", "main.js");
}
