import { useMemo } from "react";
import { useStatus } from "@/components/api/status";
import type { Form } from "@/lib/core/catalog/form";
import { newestFirst } from "@/lib/core/display/newest-first";
import type { Condition } from "@/lib/core/records/query";
import type { FormViewState } from "./level";

/** Past the last of these, all dates. */
const WINDOW_DAYS = [30, 365];
const DAY_MS = 86_400_000;

export interface Recent {
  days: number;
  condition: Condition;
}

/** The window of dates on which documents are listed while no query narrows them. Without one, some tenants take minutes. */
export function useRecent(form: Form, { example, linked, widened = 0 }: FormViewState): Recent | undefined {
  const today = useStatus().data?.source.today;
  const isQueried = linked !== undefined || Object.keys(example).length > 0;
  const days = isQueried ? undefined : WINDOW_DAYS[widened];
  return useMemo(() => {
    if (!form.narrowBy || !days || !today || !newestFirst(form)) return undefined;
    const value = new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10);
    return { days, condition: { field: form.narrowBy, op: "ge", value } };
  }, [form, days, today]);
}

export function widen(level: FormViewState): FormViewState {
  return { ...level, widened: (level.widened ?? 0) + 1 };
}
