import { CornerUpLeft, ExternalLink, ListChecks, TextSearch } from "lucide-react";
import { hasCalendar, useLookup } from "@/components/form/state/choosing";
import type { Command } from "@/components/form/state/command";
import { takesTyping } from "@/components/form/state/edit-commands";
import type { FormController } from "@/components/form/state/use-form-controller";
import type { FormViewState } from "@/components/form/state/view-state";
import { bringBack, useZoom, zoomIn } from "./zoom";

type Id = "choose" | "searchList" | "zoom" | "zoomBack";

export function useLookupCommands(controller: FormController): Record<Id, Omit<Command, "label">> {
  const { viewState, update } = controller;
  const field = viewState.draft || takesTyping(controller) ? controller.field : undefined;
  const lookup = useLookup(controller, field);
  const zoom = useZoom(controller);
  const open = (choosing: FormViewState["choosing"]) => (): void => {
    // The list hangs from a cell, and a subform with no rows has none yet.
    if (!viewState.draft && !controller.cursor.row && !controller.form.single) controller.editing.addRow();
    update((now) => ({ ...now, field: field?.name, choosing, focus: false }));
  };
  return {
    choose: {
      icon: ListChecks,
      keys: ["F6"],
      run: field && (lookup || hasCalendar(controller, field)) ? open("narrowed") : undefined,
    },
    searchList: { icon: TextSearch, keys: ["Ctrl+F6"], run: lookup && open("whole") },
    zoom: { icon: ExternalLink, keys: ["F6 F6"], run: field && lookup && (() => zoomIn(controller, field, lookup)) },
    zoomBack: { icon: CornerUpLeft, keys: ["F8"], run: zoom && (() => bringBack(controller, zoom)) },
  };
}
