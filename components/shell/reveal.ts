import { createContext, use } from "react";
import type { Key, Place } from "@/lib/catalog/address";

export interface RevealTarget extends Place {
  keys: Key[];
  fields: string[];
}

export const RevealContext = createContext<(target: RevealTarget) => void>(() => {});

/**
 * Opens the form, walks down through `parents`, brings in the rows even when they are not loaded, and scrolls to them
 * and to their fields. It never takes the keyboard focus. The function keeps its identity.
 */
export function useReveal(): (target: RevealTarget) => void {
  return use(RevealContext);
}
