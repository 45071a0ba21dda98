export const LONGEST_REASON = 1000;

/** How many writes that no longer wait the inbox keeps in their places. */
export const MOST_KEPT = 100;
