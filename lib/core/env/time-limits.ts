/** How long the server waits for things, in milliseconds. */
export const TIME_LIMITS = {
  /** One tool call or one click. Desktop clients give up after about a minute, and every tool answers within 45 s. */
  call: 40_000,
  /** For a schema that is still coming, before a caller is told so. */
  schemaWait: 5000,
  /** For a first schema, before forms are asked for one by one. */
  schemaPatience: 45_000,
  /** A tenant that was out of reach is asked for its schema again when someone needs it, but not at every request. */
  schemaRetry: 3000,
  /** Before a failed read is first tried again. */
  readRetry: 250,
  /** After a first 429 that does not say how long to wait. */
  firstHold: 2000,
};

export type TimeLimits = typeof TIME_LIMITS;
