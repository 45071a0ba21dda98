import { existsSync, readdirSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { shippedPath } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";

export const DEFAULT_BUSINESS = "tools";

export interface BusinessFile {
  file: string;
  /** Set for one that is shipped, whose path differs from one installation to the next. */
  name?: string;
}

export function shippedBusinesses(): string[] {
  return readdirSync(shippedPath("businesses")).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);
}

/** A shipped business by its name, or else a file. */
export function findBusiness(given = DEFAULT_BUSINESS): BusinessFile {
  const names = shippedBusinesses();
  if (names.includes(given)) return { file: shippedPath(`businesses/${given}.yaml`), name: given };
  if (existsSync(given)) return { file: realpathSync.native(given) };
  throw new Failure(
    "invalid_input",
    `There is no business named "${given}", and no file ${resolve(given)}.`,
    `Give one of ${names.join(", ")}, or the path of a business's YAML file.`,
  );
}
