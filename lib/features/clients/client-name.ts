import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

const LONGEST_NAME = 80;
const LONGEST_ID = 40;
// "A/S" and "א/ב" are names. These are not.
const PATH = /^([a-z]:|~|\.*)[\\/]|\.\.[\\/]|\\/i;
// Windows has no folder of these names.
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function parseClientName(typed: string): string {
  const name = typed
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
  const isEmpty = !/[\p{L}\p{N}]/u.test(name);
  const why = PATH.test(name) ? "nameIsPath" : isEmpty ? "noName" : name.length > LONGEST_NAME && "longName";
  if (why) throw new Failure("invalid_input", localize(`clientErrors.${why}`, { most: LONGEST_NAME }), "");
  return name;
}

/** A folder's name that recalls the client's, and that is free on any file system. */
export function makeClientId(name: string, taken: readonly string[]): string {
  const words = name
    .toLowerCase()
    .replace(/[\p{M}"'״׳]/gu, "")
    .match(/[\p{L}\p{N}]+/gu);
  const stem = [...(words?.join("-") ?? "client")].slice(0, LONGEST_ID).join("").replace(/-$/, "");
  const isFree = (id: string): boolean => !DEVICE.test(id) && !taken.some((other) => other.toLowerCase() === id);
  let id = stem;
  for (let number = 2; !isFree(id); number++) id = `${stem}-${number}`;
  return id;
}
