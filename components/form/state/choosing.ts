import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useMcpOnly } from "@/components/client/mcp-only";
import type { FormPath } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import type { Lookup } from "@/lib/core/catalog/lookups";
import { isTemporal } from "@/lib/core/catalog/values";
import type { FormController } from "./use-form-controller";
import type { FormViewState } from "./view-state";

export function useLookups(formPath: FormPath): UseQueryResult<Record<string, Lookup>> {
  return useQuery({
    queryKey: ["form", "lookups", ...formPath.parents.map((step) => step.form), formPath.form],
    queryFn: ({ signal }) => api.lookups.get(formPath, { signal }),
    // Such a server gives pages no rows to choose from.
    enabled: !useMcpOnly(),
  });
}

export function useLookup({ formPath }: FormController, field: Field | undefined): Lookup | undefined {
  const lookups = useLookups(formPath).data;
  return field && lookups?.[field.name];
}

export function takesChoice({ viewState, editing }: FormController, field: Field): boolean {
  return viewState.draft !== undefined || !editing.obstacleTo(field);
}

export function hasCalendar(controller: FormController, field: Field): boolean {
  return isTemporal(field) && takesChoice(controller, field);
}

/** The start of a condition that a choice completes: a comparison's sign, or the first end of a range. */
const BEFORE_VALUE = /^\s*(?:[<>!]=?|<>|.+\.\.)(?![>=])/;

function splitCondition({ draft }: FormViewState, field: Field): { start: string; value: string } {
  const condition = draft?.[field.name] ?? "";
  const start = BEFORE_VALUE.exec(condition)?.[0] ?? "";
  return { start, value: condition.slice(start.length).trim().replace(/^=/, "") };
}

/** What stands in the field now: its value, or in query mode the value in its condition. */
export function textIn({ viewState, editing }: FormController, field: Field): string {
  return viewState.draft ? splitCondition(viewState, field).value : editing.textOf(field);
}

export function closeChooser({ update }: FormController): void {
  update((now) => ({ ...now, choosing: undefined, focus: true }));
}

export function putChoice({ viewState, update, editing }: FormController, field: Field, value: string): void {
  // Only after = is a code such as A*1 not read as a pattern.
  const exactly = /^[!<>=]|[*%]|\.\./.test(value) && field.type === "text" ? "=" : "";
  const condition = (splitCondition(viewState, field).start || exactly) + value;
  if (viewState.draft)
    update((now) => ({ ...now, draft: { ...now.draft, [field.name]: condition }, draftFault: undefined }));
  else editing.type(field, value);
}
