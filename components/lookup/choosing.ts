import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import type { Pane } from "@/components/form/use-pane";
import { useMcpOnly } from "@/components/shell/mcp-only";
import type { Place } from "@/lib/catalog/address";
import type { Field } from "@/lib/catalog/form";
import type { Lookup } from "@/lib/catalog/lookups";
import { isTemporal } from "@/lib/catalog/values";

export function useLookups(place: Place): Record<string, Lookup> | undefined {
  return useQuery({
    queryKey: ["form", "lookups", ...place.parents.map((step) => step.form), place.form],
    queryFn: ({ signal }) => api.lookups.get(place, { signal }),
    // Such a server gives pages no rows to choose from.
    enabled: !useMcpOnly(),
  }).data;
}

export function useLookup({ place }: Pane, field: Field | undefined): Lookup | undefined {
  const lookups = useLookups(place);
  return field && lookups?.[field.name];
}

export function takesChoice({ level, editing }: Pane, field: Field): boolean {
  return level.draft !== undefined || !editing.obstacleTo(field);
}

export function hasCalendar(pane: Pane, field: Field): boolean {
  return isTemporal(field) && takesChoice(pane, field);
}

/** What stands in the field now: a condition in query mode, and otherwise its value. */
export function textIn({ level, editing }: Pane, field: Field): string {
  return level.draft ? (level.draft[field.name] ?? "") : editing.textOf(field);
}

export function closeChooser({ update }: Pane): void {
  update((now) => ({ ...now, choosing: undefined, focus: true }));
}

export function putChoice({ level, update, editing }: Pane, field: Field, value: string): void {
  // Only after = is a code such as A*1 not read as a pattern.
  const condition = /^[!<>=]|[*%]|\.\./.test(value) && field.type === "text" ? `=${value}` : value;
  if (level.draft)
    update((now) => ({ ...now, draft: { ...now.draft, [field.name]: condition }, draftFault: undefined }));
  else editing.type(field, value);
}
