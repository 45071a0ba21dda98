import { create } from "zustand";
import { putChoice, takesChoice, textIn } from "@/components/form/state/choosing";
import { saveFirst } from "@/components/form/state/edit-commands";
import { focusedAt, topForm } from "@/components/form/state/go-to";
import type { FormController } from "@/components/form/state/use-form-controller";
import { type FormViewState, newViewState } from "@/components/form/state/view-state";
import { openForm, reveal, updateTab, useWorkspace } from "@/components/form/state/workspace";
import type { Field } from "@/lib/core/catalog/form";
import type { Lookup } from "@/lib/core/catalog/lookups";

export interface Zoom {
  lookup: Lookup;
  field: Field;
  /** The form that was left, as it stood. A zoom to the same form moves its own cursor. */
  from: FormViewState;
  depth: number;
  /** Missing where the field cannot be changed. */
  accept?: (value: string) => void;
}

const useZooms = create<{ zooms: Zoom[] }>(() => ({ zooms: [] }));

/** A zoom lasts while its form, or one that was zoomed to from there, is on the screen. */
useWorkspace.subscribe(({ active }, before) => {
  if (active === before.active) return;
  useZooms.setState(({ zooms }) => ({
    zooms: zooms.slice(0, zooms.findLastIndex(({ lookup }) => lookup.form === active) + 1),
  }));
});

// Back can leave a zoom to the same form with no change of form.
globalThis.addEventListener?.("popstate", () =>
  useZooms.setState(({ zooms }) => ({ zooms: zooms.filter(({ lookup, from }) => lookup.form !== from.form) })),
);

/** The zoom that led to this form, if one did. */
export function useZoom({ formPath }: FormController): Zoom | undefined {
  return useZooms(({ zooms }) =>
    formPath.parents.length === 0 ? zooms.findLast(({ lookup }) => lookup.form === formPath.form) : undefined,
  );
}

/** Opens the form that owns the field's values, on the row that the field names. */
export function zoomIn(controller: FormController, field: Field, lookup: Lookup): void {
  controller.update((now) => ({ ...now, choosing: undefined }));
  const origin = topForm(controller.formPath);
  const from = useWorkspace.getState().tabs.find(({ form }) => form === origin) ?? newViewState(origin);
  const accept = takesChoice(controller, field)
    ? (value: string): void => putChoice(controller, field, value)
    : undefined;
  const zoom = { lookup, field, from, depth: controller.formPath.parents.length, accept };
  const isRepeat = (old: Zoom): boolean => old.from.form === origin && old.lookup.form === lookup.form;
  useZooms.setState(({ zooms }) => ({ zooms: [...zooms.filter((old) => !isRepeat(old)), zoom] }));

  const value = controller.viewState.draft ? "" : textIn(controller, field);
  reveal({ parents: [], form: lookup.form, keys: value && lookup.isKey ? [{ [lookup.code]: value }] : [], fields: [] });
  updateTab(lookup.form, (now) => ({ ...now, newRow: undefined, draft: undefined, focus: true }));
}

export function zoomBack(zoom: Zoom, value?: string): void {
  useZooms.setState(({ zooms }) => ({ zooms: zooms.slice(0, zooms.indexOf(zoom)) }));
  openForm(zoom.from.form);
  updateTab(zoom.from.form, () => focusedAt(zoom.from, zoom.depth));
  if (value !== undefined) zoom.accept?.(value);
}

/** A row that was just typed, such as a new customer, is saved first. */
export async function bringBack(controller: FormController, zoom: Zoom): Promise<void> {
  const { editing, cursor } = controller;
  const row = editing.current ? await saveFirst(controller) : cursor.row;
  if (row || !editing.current) zoomBack(zoom, row?.[zoom.lookup.code]?.toString());
}
