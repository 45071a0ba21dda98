import { type Example, readExample } from "@/lib/core/entry/example";
import { type Level, requeried } from "./level";
import type { Pane } from "./use-pane";

export function startQuery({ update, editing }: Pane, view: Level["view"]): void {
  if (!editing.leave()) return;
  update((now) => ({ ...now, view, draft: now.draft ?? now.example, draftFault: undefined, focus: true }));
}

export function applyExample({ update }: Pane, typed: Example): void {
  const example = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
  update((now) => requeried(now, { example }), "push");
}

/** A condition that cannot be read stops the query, and the cursor goes to it with all that was typed still there. */
export function runQuery(pane: Pane): void {
  const typed = Object.entries(pane.level.draft ?? {});
  const draft = Object.fromEntries(typed.filter(([name]) => pane.form.fields.some((field) => field.name === name)));
  const [fault] = readExample(pane.form.fields, draft).faults;
  if (fault) pane.update((now) => ({ ...now, field: fault.field, draftFault: fault, focus: true }));
  else applyExample(pane, draft);
}

export function clearQuery({ level, update, editing }: Pane): void {
  if (level.draft) update((now) => ({ ...now, draft: {}, draftFault: undefined, focus: true }));
  else if (editing.leave()) update((now) => requeried(now, { example: {}, sort: undefined }), "push");
}

/** Ascending, then descending, then back to the form's own order. */
export function sortBy({ level, update, editing }: Pane, field: string): void {
  if (!editing.leave()) return;
  const now = level.sort?.field === field ? level.sort.direction : undefined;
  const sort: Level["sort"] = now === "desc" ? undefined : { field, direction: now ? "desc" : "asc" };
  update((before) => ({ ...requeried(before, { sort }), draft: before.draft, field }), "push");
}

/** Only the first page is read again, so the cursor's row is brought in by its key if it lies further on. */
export function refreshRows({ loaded, shown, cursor, update }: Pane): void {
  if (cursor.index >= shown.gathered)
    update((now) => ({ ...now, revealed: now.row && { keys: [now.row], fields: [] } }));
  loaded.refresh();
}
