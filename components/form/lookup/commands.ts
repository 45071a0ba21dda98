import { CornerUpLeft, ExternalLink, ListChecks, TextSearch } from "lucide-react";
import { hasCalendar, useLookup } from "@/components/form/state/choosing";
import type { Command } from "@/components/form/state/command";
import { takesTyping } from "@/components/form/state/edit-commands";
import type { FormViewState } from "@/components/form/state/level";
import type { FormController } from "@/components/form/state/use-pane";
import { bringBack, useZoom, zoomIn } from "./zoom";

type Id = "choose" | "searchList" | "zoom" | "zoomBack";

export function useLookupCommands(pane: FormController): Record<Id, Omit<Command, "label">> {
  const { level, update } = pane;
  const field = level.draft || takesTyping(pane) ? pane.field : undefined;
  const lookup = useLookup(pane, field);
  const zoom = useZoom(pane);
  const open = (choosing: FormViewState["choosing"]) => (): void => {
    // The list hangs from a cell, and a subform with no rows has none yet.
    if (!level.draft && !pane.cursor.row && !pane.form.single) pane.editing.addRow();
    update((now) => ({ ...now, field: field?.name, choosing, focus: false }));
  };
  return {
    choose: {
      icon: ListChecks,
      keys: ["F6"],
      run: field && (lookup || hasCalendar(pane, field)) ? open("narrowed") : undefined,
    },
    searchList: { icon: TextSearch, keys: ["Ctrl+F6"], run: lookup && open("whole") },
    zoom: { icon: ExternalLink, keys: ["F6 F6"], run: field && lookup && (() => zoomIn(pane, field, lookup)) },
    zoomBack: { icon: CornerUpLeft, keys: ["F8"], run: zoom && (() => bringBack(pane, zoom)) },
  };
}
