import { type QueryByExample, readExample } from "@/lib/core/entry/query-by-example";
import type { FormController } from "./use-form-controller";
import { type FormViewState, requeried } from "./view-state";

export function startQuery({ update, editing }: FormController, view: FormViewState["view"]): void {
  if (!editing.leave()) return;
  update((now) => ({ ...now, view, draft: now.draft ?? now.example, draftFault: undefined, focus: true }));
}

export function applyExample({ update }: FormController, typed: QueryByExample): void {
  const example = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
  update((now) => requeried(now, { example }), "push");
}

/** A condition that cannot be read stops the query, and the cursor goes to it with all that was typed still there. */
export function runQuery(controller: FormController): void {
  const typed = Object.entries(controller.viewState.draft ?? {});
  const draft = Object.fromEntries(
    typed.filter(([name]) => controller.form.fields.some((field) => field.name === name)),
  );
  const [fault] = readExample(controller.form.fields, draft).faults;
  if (fault) controller.update((now) => ({ ...now, field: fault.field, draftFault: fault, focus: true }));
  else applyExample(controller, draft);
}

export function clearQuery({ viewState, update, editing }: FormController): void {
  if (viewState.draft) update((now) => ({ ...now, draft: {}, draftFault: undefined, focus: true }));
  else if (editing.leave())
    update((now) => requeried(now, { example: {}, sort: undefined, linked: undefined }), "push");
}

/** Ascending, then descending, then back to the form's own order. */
export function sortBy({ viewState, update, editing }: FormController, field: string): void {
  if (!editing.leave()) return;
  const now = viewState.sort?.field === field ? viewState.sort.direction : undefined;
  const sort: FormViewState["sort"] = now === "desc" ? undefined : { field, direction: now ? "desc" : "asc" };
  update((before) => ({ ...requeried(before, { sort }), draft: before.draft, field }), "push");
}

/** Only the first page is read again, so the cursor's row is brought in by its key if it lies further on. */
export function refreshRows({ loaded, shown, cursor, update }: FormController): void {
  if (cursor.index >= shown.gathered)
    update((now) => ({ ...now, revealed: now.row && { keys: [now.row], fields: [] } }));
  loaded.refresh();
}
