import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Call, CallDetail } from "@/lib/core/activity/call";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import type { Address, FormPath, Key } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import type { Activity, ActivityStore } from "./activity-store";
import type { OpenRows } from "./chart/series";
import { hasAnalysis, mainTouch, touchedFields } from "./touches";

export interface RevealTarget extends FormPath {
  keys: Key[];
  fields: string[];
  /** Set for an agent's call: the fields that it touched in each of `parents`. */
  call?: { parentFields: string[][] };
}

/** All that the viewer reads: a running server, or a recording. */
export interface ViewerSource {
  activity: ActivityStore;
  /** Undefined while it loads, and for a form that does not exist. */
  useForm(formPath: FormPath): Form | undefined;
  useCallDetail(call: Call): { data?: CallDetail; error?: Error | null; refetch?: () => void };
  /** Brings rows and their fields into view. It never takes the keyboard focus. */
  reveal(target: RevealTarget): void;
  /** Shows the whole of what a report or a query gave. Missing where the call in focus is on the screen anyway. */
  showResult?(call: Call): void;
  /** Leads from a result to its rows, where they can be read. */
  useOpenRows(result: AnalysisResult | undefined): OpenRows | undefined;
  /** Where a top-level row opens in a new tab. */
  rowUrl(address: Address): string;
}

export const SourceContext = createContext<ViewerSource | undefined>(undefined);

export function useSource(): ViewerSource {
  const source = use(SourceContext);
  if (!source) throw new Error("The viewer needs a SourceContext above it.");
  return source;
}

export function useActivityStore(): ActivityStore {
  return useSource().activity;
}

export function useActivity<T>(select: (activity: Activity) => T): T {
  return useStore(useActivityStore(), select);
}

/** Puts a call in focus and brings its rows or its chart into view. */
export function goToCall({ activity, reveal, showResult }: ViewerSource, call: Call): void {
  activity.setState({ focus: call.id });
  if (hasAnalysis(call)) {
    showResult?.(call);
    return;
  }
  const touch = mainTouch(call);
  if (!touch) return;
  const { parents, form, fields, rows } = touch;
  const parentFields = parents.map(({ form }, depth) =>
    touchedFields(call, { parents: parents.slice(0, depth), form }),
  );
  reveal({ parents, form, fields, keys: rows.map((row) => row.key), call: { parentFields } });
}
