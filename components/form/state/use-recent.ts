import { useMemo } from "react";
import { useStatus } from "@/components/api/status";
import type { Form } from "@/lib/core/catalog/form";
import { newestFirst } from "@/lib/core/display/newest-first";
import type { Condition } from "@/lib/core/records/query";
import type { FormViewState } from "./view-state";

/** Past the last of these, all dates. */
const WINDOW_DAYS = [30, 365];
const DAY_MS = 86_400_000;

export interface Recent {
  days: number;
  condition: Condition;
}

/** The last days of a form that has a date to be narrowed by. Without that, some tenants take minutes. */
export function useWindow(day: string | undefined, widened = 0): Recent | undefined {
  const today = useStatus().data?.source.today;
  const days = WINDOW_DAYS[widened];
  return useMemo(() => {
    if (!day || !days || !today) return undefined;
    const value = new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10);
    return { days, condition: { field: day, op: "ge", value } };
  }, [day, days, today]);
}

/** The window of dates on which documents are listed while no query narrows them. */
export function useRecent(form: Form, { example, linked, widened }: FormViewState): Recent | undefined {
  const isQueried = linked !== undefined || Object.keys(example).length > 0;
  return useWindow(isQueried || !newestFirst(form) ? undefined : form.narrowBy, widened);
}

export function widen(viewState: FormViewState): FormViewState {
  return { ...viewState, widened: (viewState.widened ?? 0) + 1 };
}
