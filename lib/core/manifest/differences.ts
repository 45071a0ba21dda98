import { isDeepStrictEqual } from "node:util";
import type { ManifestDifference } from "./checks";
import { isObject } from "./json";

const asText = (value: unknown): string | undefined => (typeof value === "string" ? value : JSON.stringify(value));

/** The smallest parts in which two JSON values differ. The order of an object's fields is no difference. */
export function differences(accepted: unknown, offered: unknown, path = ""): ManifestDifference[] {
  if (isDeepStrictEqual(accepted, offered)) return [];
  if (!isObject(accepted) || !isObject(offered))
    return [{ path, accepted: asText(accepted), offered: asText(offered) }];
  return [...new Set([...Object.keys(accepted), ...Object.keys(offered)])].flatMap((name) =>
    differences(accepted[name], offered[name], `${path}${path && "."}${name}`),
  );
}
