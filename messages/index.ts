import * as en from "./en";
import * as he from "./he";

export type Messages = typeof en;

/** A namespace is a JSON file and its line in that folder's index. Hebrew must have every key that English has. */
export const messages: Record<"he" | "en", Messages> = { he: { ...he }, en: { ...en } };
