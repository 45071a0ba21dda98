import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AppOptions } from "../support/app";

/** What the released program wrote and answered. Nothing there is ever changed to make a test pass. */
export const RELEASED = join(import.meta.dirname, "../../testing/released");

export const readReleased = (name: string) => JSON.parse(readFileSync(join(RELEASED, name), "utf8"));

/** The released program's record of this name. A missing one is written from `current`, and the test fails once. */
export function recorded<T>(name: string, current: T): T {
  if (existsSync(join(RELEASED, name))) return readReleased(name);
  writeFileSync(join(RELEASED, name), `${JSON.stringify(current, null, 1)}\n`);
  throw new Error(`Recorded ${name}. Keep it only if this build is the released one.`);
}

/** An app on a copy of the released data folder, at the moment when that was last used: its write still waits. */
export function onReleasedData(env = {}): AppOptions {
  return {
    data: join(RELEASED, "data"),
    env: {
      NODE_OPTIONS: `--import=${new URL("../support/clock.js", import.meta.url)}`,
      CLOCK_SHIFT_MS: String(Date.parse(readReleased("data.json").stoppedAt) - Date.now()),
      TZ: "Asia/Jerusalem",
      ...env,
    },
  };
}

/** Each field of a JSON value with its type, such as `.rows[].CUSTNAME string`. Nulls tell no type, and are left out. */
export function listFields(value: unknown, path = ""): string[] {
  if (value === null) return [];
  if (Array.isArray(value))
    return [...new Set([`${path} array`, ...value.flatMap((item) => listFields(item, `${path}[]`))])];
  if (typeof value !== "object") return [`${path} ${typeof value}`];
  return Object.entries(value).flatMap(([name, field]) => listFields(field, `${path}.${name}`));
}

/** The released facts that no longer hold, under their headings. Additions are allowed. */
export function lostFacts(name: string, current: Record<string, string[]>): string[] {
  return Object.entries(recorded(name, current)).flatMap(([heading, facts]) =>
    facts.filter((fact) => !current[heading]?.includes(fact)).map((fact) => `${heading}: ${fact}`),
  );
}
