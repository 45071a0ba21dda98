const MAX_NESTING = 64;

export const TOO_DEEP = `JSON may be nested at most ${MAX_NESTING} levels deep.`;

/** `JSON.parse` takes any depth, but all that walks its result would run out of stack. */
export function isTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
