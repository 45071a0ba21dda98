import { type QueryByExample, readExample } from "@/lib/core/entry/query-by-example";
import { type FormViewState, requeried } from "./level";
import type { FormController } from "./use-pane";

export function startQuery({ update, editing }: FormController, view: FormViewState["view"]): void {
  if (!editing.leave()) return;
  update((now) => ({ ...now, view, draft: now.draft ?? now.example, draftFault: undefined, focus: true }));
}

export function applyExample({ update }: FormController, typed: QueryByExample): void {
  const example = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
  update((now) => requeried(now, { example }), "push");
}

/** A condition that cannot be read stops the query, and the cursor goes to it with all that was typed still there. */
export function runQuery(pane: FormController): void {
  const typed = Object.entries(pane.level.draft ?? {});
  const draft = Object.fromEntries(typed.filter(([name]) => pane.form.fields.some((field) => field.name === name)));
  const [fault] = readExample(pane.form.fields, draft).faults;
  if (fault) pane.update((now) => ({ ...now, field: fault.field, draftFault: fault, focus: true }));
  else applyExample(pane, draft);
}

export function clearQuery({ level, update, editing }: FormController): void {
  if (level.draft) update((now) => ({ ...now, draft: {}, draftFault: undefined, focus: true }));
  else if (editing.leave())
    update((now) => requeried(now, { example: {}, sort: undefined, linked: undefined }), "push");
}

/** Ascending, then descending, then back to the form's own order. */
export function sortBy({ level, update, editing }: FormController, field: string): void {
  if (!editing.leave()) return;
  const now = level.sort?.field === field ? level.sort.direction : undefined;
  const sort: FormViewState["sort"] = now === "desc" ? undefined : { field, direction: now ? "desc" : "asc" };
  update((before) => ({ ...requeried(before, { sort }), draft: before.draft, field }), "push");
}

/** Only the first page is read again, so the cursor's row is brought in by its key if it lies further on. */
export function refreshRows({ loaded, shown, cursor, update }: FormController): void {
  if (cursor.index >= shown.gathered)
    update((now) => ({ ...now, revealed: now.row && { keys: [now.row], fields: [] } }));
  loaded.refresh();
}
