import { createContext, use } from "react";
import { useMcpOnly } from "@/components/client/mcp-only";
import { reveal } from "@/components/form/state/workspace";
import type { FormPath, Key } from "@/lib/core/catalog/address";

export interface RevealTarget extends FormPath {
  keys: Key[];
  fields: string[];
}

/** A replay has screens of its own to lead to. */
export const RevealContext = createContext<(target: RevealTarget) => void>(reveal);

const stay = (): void => undefined;

/**
 * Opens the form, walks down through `parents`, brings in the rows even when they are not loaded, and scrolls to them
 * and to their fields. It never takes the keyboard focus. The function keeps its identity.
 */
export function useReveal(): (target: RevealTarget) => void {
  const leadTo = use(RevealContext);
  return useMcpOnly() ? stay : leadTo;
}
