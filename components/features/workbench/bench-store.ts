import { create } from "zustand";
import type { Draft } from "./draft";

interface Bench {
  role?: string;
  tool?: string;
  /** By tool. One that has `json` is being edited as text. */
  typed: Record<string, { draft: Draft; json?: string }>;
}

/** Outlives the page, so that a look at a form or at the traffic loses nothing that was typed. */
export const useBench = create<Bench>(() => ({ typed: {} }));
